#include "core/clients/socketinbox.h"

#include <QSocketNotifier>

#include <array>
#include <cstring>
#include <sys/socket.h>
#include <unistd.h>

namespace sw {

void SocketInbox::incomingConnection(quintptr link)
{
    // Commands come later, and must not hand us anything.
    QMetaObject::invokeMethod(this, &QLocalServer::close, Qt::QueuedConnection);
    auto *notifier = new QSocketNotifier(qintptr(link), QSocketNotifier::Read, this);
    connect(notifier, &QObject::destroyed, [link] { ::close(int(link)); });
    connect(notifier, &QSocketNotifier::activated, this, [this, notifier, link] {
        notifier->setEnabled(false);
        int listener = -1;
        char byte = 0;
        iovec data{&byte, 1};
        alignas(cmsghdr) std::array<char, CMSG_LEN(sizeof listener)> control{};
        msghdr message{.msg_iov = &data,
                       .msg_iovlen = 1,
                       .msg_control = control.data(),
                       .msg_controllen = control.size()};
        if (recvmsg(int(link), &message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC) != 1)
            return;
        if (const cmsghdr *rights = CMSG_FIRSTHDR(&message);
            rights && rights->cmsg_type == SCM_RIGHTS) {
            std::memcpy(&listener, CMSG_DATA(rights), sizeof listener);
            emit received(listener);
        }
    });
}

} // namespace sw
