#include <array>
#include <cstdio>
#include <cstring>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>

/// Runs in a sandbox without a network. It listens on the sandbox's loopback, hands that socket out
/// through the local socket that its argument names, and prints the URL. See SocketInbox.
int main(int argc, char *argv[])
{
    sockaddr_un inbox{.sun_family = AF_UNIX};
    if (argc != 2 || std::strlen(argv[1]) >= sizeof inbox.sun_path) {
        std::fputs("Skillwright starts this program by itself, for a client.\n", stderr);
        return 2;
    }
    std::strncpy(inbox.sun_path, argv[1], sizeof inbox.sun_path - 1);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    const int link = socket(AF_UNIX, SOCK_STREAM, 0);

    char byte = 0;
    iovec data{&byte, 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof listener)> control{};
    const msghdr message{.msg_iov = &data,
                         .msg_iovlen = 1,
                         .msg_control = control.data(),
                         .msg_controllen = control.size()};
    cmsghdr *rights = CMSG_FIRSTHDR(&message);
    rights->cmsg_len = CMSG_LEN(sizeof listener);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(rights), &listener, sizeof listener);

    if (listener < 0 || link < 0
        || bind(listener, reinterpret_cast<sockaddr *>(&address), length) != 0
        || listen(listener, SOMAXCONN) != 0
        || getsockname(listener, reinterpret_cast<sockaddr *>(&address), &length) != 0
        || connect(link, reinterpret_cast<sockaddr *>(&inbox), sizeof inbox) != 0
        || sendmsg(link, &message, 0) != 1) {
        std::perror("skillwright-bridge");
        return 1;
    }
    std::printf("http://127.0.0.1:%d\n", ntohs(address.sin_port));
    return 0;
}
