#include "store/records.h"

void file_record_free(struct file_record *file)
{
    free(file->path);
    free(file->suggestion);
    read_result_free(&file->read_result);
    known_answers_free(&file->known_answers);
    *file = (struct file_record){0};
}

void run_record_free(struct run_record *run)
{
    catalog_release(run->catalog);
    free(run->file);
    outcome_free(&run->outcome);
    *run = (struct run_record){0};
}
