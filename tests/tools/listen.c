/* listen PATH: mocks systemd's notify socket. Binds a socket to PATH and prints each datagram. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>

int main(int argc, char **argv)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (argc != 2 || strlen(argv[1]) >= sizeof address.sun_path)
        errx(EXIT_FAILURE, "expected one PATH shorter than %zu bytes", sizeof address.sun_path);
    memcpy(address.sun_path, argv[1], strlen(argv[1]));

    int fd = socket(AF_UNIX, SOCK_DGRAM, 0);
    if (fd < 0 || bind(fd, (struct sockaddr *)&address, sizeof address) != 0)
        err(EXIT_FAILURE, "%s", argv[1]);

    char message[4096];
    for (ssize_t length; (length = recv(fd, message, sizeof message, 0)) >= 0;) {
        printf("%.*s\n", (int)length, message);
        fflush(stdout);
    }
    err(EXIT_FAILURE, "recv");
}
