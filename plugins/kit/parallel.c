#include "kit/parallel.h"

#include <pthread.h>
#include <sched.h>

enum {
    MAX_THREADS = 32,     /* more threads would cost more to start than they save */
    SLOTS_PER_THREAD = 8, /* lets the other threads continue while one is delayed */
    CACHE_LINE_SIZE = 64,
};

/* Each step's result stays in a ring buffer of slots until all earlier results are consumed. */
struct thread_pool {
    const struct kit_parallel_loop *loop;
    char *slots;
    size_t slot_count;
    size_t slot_size;

    pthread_mutex_t mutex; /* protects the fields below */
    pthread_cond_t slot_freed;
    bool *is_filled; /* indexed by slot */
    size_t started_count;
    size_t consumed_count;
    bool is_stopped;
};

static void *get_slot(const struct thread_pool *pool, size_t step)
{
    return pool->slots + step % pool->slot_count * pool->slot_size;
}

/* Waits until the next step has a free slot. Returns false if no step remains to be started. */
static bool wait_for_free_slot(struct thread_pool *pool)
{
    while (!pool->is_stopped && pool->started_count == pool->consumed_count + pool->slot_count)
        pthread_cond_wait(&pool->slot_freed, &pool->mutex);
    return !pool->is_stopped && pool->started_count < pool->loop->step_count;
}

static void consume_results(struct thread_pool *pool)
{
    const struct kit_parallel_loop *loop = pool->loop;
    for (; !pool->is_stopped && pool->is_filled[pool->consumed_count % pool->slot_count];
         pool->consumed_count++) {
        pool->is_filled[pool->consumed_count % pool->slot_count] = false;
        pool->is_stopped = loop->consume_result(loop->accumulator, pool->consumed_count,
                                                get_slot(pool, pool->consumed_count));
        pthread_cond_broadcast(&pool->slot_freed);
    }
}

static void *run_worker(void *argument)
{
    struct thread_pool *pool = argument;
    pthread_mutex_lock(&pool->mutex);
    while (wait_for_free_slot(pool)) {
        size_t step = pool->started_count++;
        pthread_mutex_unlock(&pool->mutex);
        pool->loop->compute_result(pool->loop->task, step, get_slot(pool, step));
        pthread_mutex_lock(&pool->mutex);
        pool->is_filled[step % pool->slot_count] = true;
        consume_results(pool);
    }
    pthread_mutex_unlock(&pool->mutex);
    return nullptr;
}

/* sched_getaffinity() fails only if the machine has more than CPU_SETSIZE cores. */
static size_t count_usable_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores)
                                                           : CPU_SETSIZE;
}

bool kit_run_parallel_loop(const struct kit_run *run, const struct kit_parallel_loop *loop)
{
    size_t core_count = count_usable_cores();
    size_t thread_count = KIT_MIN(core_count, MAX_THREADS);
    struct thread_pool pool = {.loop = loop,
                               .slot_count = thread_count * SLOTS_PER_THREAD,
                               .slot_size =
                                   (loop->result_size / CACHE_LINE_SIZE + 1) * CACHE_LINE_SIZE,
                               .mutex = PTHREAD_MUTEX_INITIALIZER,
                               .slot_freed = PTHREAD_COND_INITIALIZER};
    pool.slots = run->host->allocate(run->host, pool.slot_count, pool.slot_size);
    pool.is_filled = KIT_NEW_ZEROED(run, bool, pool.slot_count);

    /* The calling thread is also a worker, so a failure of pthread_create() only costs time. */
    pthread_t workers[MAX_THREADS];
    size_t worker_count = 0;
    while (worker_count + 1 < KIT_MIN(thread_count, loop->step_count) &&
           pthread_create(&workers[worker_count], nullptr, run_worker, &pool) == 0)
        worker_count++;
    run_worker(&pool);
    while (worker_count > 0)
        pthread_join(workers[--worker_count], nullptr);
    pthread_cond_destroy(&pool.slot_freed);
    pthread_mutex_destroy(&pool.mutex);
    return pool.is_stopped;
}
