#pragma once

#include <csignal>
#include <sys/resource.h>

namespace sw::test {

/// While it lives, writes of this process and its children fail once a file has a few bytes.
class FullDisk final
{
public:
    FullDisk()
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit tiny{16, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }

    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }

private:
    rlimit m_before{};
};

} // namespace sw::test
