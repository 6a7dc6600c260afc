#include "core/library/folderwatcher.h"

#include "core/base/tr.h"
#include "core/library/declaredpackages.h"
#include "core/skill/skillreader.h"

#include <QFile>

#include <cerrno>
#include <sys/inotify.h>
#include <unistd.h>

namespace sw {
namespace {

constexpr uint32_t writes = IN_MODIFY | IN_ATTRIB;
constexpr uint32_t events =
    writes | IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF;

bool mayAffectSkills(const inotify_event &event, const QString &name)
{
    return !(event.mask & writes) || (event.mask & IN_ISDIR) || hasSkillSuffix(name)
           || mayDeclarePackages(name) || name == "release.json";
}

} // namespace

struct FolderWatcher::Descriptor
{
    const int number = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);

    Descriptor() = default;
    ~Descriptor() { close(number); }
    Q_DISABLE_COPY_MOVE(Descriptor)
};

void FolderWatcher::Round::watch(const QString &folder)
{
    const int watch =
        inotify_add_watch(m_inotify->number, QFile::encodeName(folder), events | IN_ONLYDIR);
    if (watch >= 0)
        m_watches.insert(watch);
    else if (errno == ENOSPC || m_inotify->number < 0)
        m_isComplete = false;
}

FolderWatcher::FolderWatcher()
    : m_inotify(std::make_shared<Descriptor>())
    , m_notifier(m_inotify->number, QSocketNotifier::Read)
{
    m_burst.setSingleShot(true);
    m_burst.setInterval(std::chrono::milliseconds(150));
    m_burst.callOnTimeout(this, [this] { emit changed(std::exchange(m_mayAffectSkills, false)); });
    connect(&m_notifier, &QSocketNotifier::activated, this, &FolderWatcher::readEvents);
}

std::shared_ptr<FolderWatcher::Round> FolderWatcher::beginRound() const
{
    auto round = std::make_shared<Round>();
    round->m_inotify = m_inotify;
    return round;
}

void FolderWatcher::keepOnly(const Round &round)
{
    for (const int watch : std::as_const(m_watches)) {
        if (!round.m_watches.contains(watch))
            inotify_rm_watch(m_inotify->number, watch);
    }
    m_watches = round.m_watches;
}

void FolderWatcher::readEvents()
{
    alignas(inotify_event) char buffer[16 * 1024];
    const ssize_t size = read(m_inotify->number, buffer, sizeof buffer);
    for (ssize_t offset = 0; offset < size;) {
        const auto &event = *reinterpret_cast<const inotify_event *>(buffer + offset);
        offset += ssize_t(sizeof event + event.len);
        if (event.mask & IN_IGNORED)
            continue;
        if (mayAffectSkills(event, QFile::decodeName(event.len > 0 ? event.name : "")))
            m_mayAffectSkills = true;
        // Do not restart the timer, or a file that is written constantly would hold back the signal
        // for ever.
        if (!m_burst.isActive())
            m_burst.start();
    }
}

} // namespace sw
