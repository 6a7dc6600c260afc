#include "core/store/draftjournal.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QSaveFile>
#include <QUuid>

namespace sw {
namespace {

constexpr int format = 1;
constexpr auto formatKey = "skillwright_drafts";

QString lockOf(const QString &file)
{
    return file + ".lock";
}

Result<> write(const QString &path, const QList<Draft> &drafts)
{
    if (drafts.isEmpty()) {
        QFile::remove(path);
        return {};
    }
    QJsonArray list;
    for (const Draft &draft : drafts)
        list.append(QJsonObject{{"path", draft.path},
                                {"text", draft.text},
                                {"base", draft.base},
                                {"skill", draft.skillPath}});
    const QByteArray json = compactJson(QJsonObject{{formatKey, format}, {"drafts", list}});
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)
        || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        || file.write(json) != json.size() || !file.flush() || !file.commit()) {
        return fail(
            Tr::tr("Your drafts would not survive a crash, because %1 cannot be written: %2.")
                .arg(QFileInfo(path).path(), file.errorString()));
    }
    return {};
}

QList<Draft> read(const QString &path)
{
    QFile file(path);
    const QJsonValue json =
        parseJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray())
            .value_or(QJsonValue());
    if (json[formatKey] != format)
        return {};
    QList<Draft> drafts;
    for (const QJsonValue draft : json["drafts"].toArray())
        drafts.append({draft["path"].toString(), draft["text"].toString(), draft["base"].toString(),
                       draft["skill"].toString()});
    return drafts;
}

} // namespace

DraftJournal::DraftJournal(const QString &folder)
    : m_folder(folder)
    , m_file(folder + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".json")
    , m_lock(lockOf(m_file))
{
    m_writer.setMaxThreadCount(1);
    QDir().mkpath(m_folder);
    m_lock.tryLock(); // If this fails, so will writing, which says why.
}

DraftJournal::~DraftJournal()
{
    m_writer.waitForDone();
}

QList<Draft> DraftJournal::adoptOrphans()
{
    const auto isAdopted = [this](const Draft &draft) {
        return std::ranges::count(m_drafts, draft.path, &Draft::path) > 0;
    };
    for (const QFileInfo &found :
         QDir(m_folder).entryInfoList({"*.lock", "*.json"}, QDir::Files, QDir::Time)) {
        const QString file = m_folder + u'/' + found.baseName() + ".json";
        QLockFile lock(lockOf(file));
        lock.setStaleLockTime(0); // Stale only when its process is gone, however old it is.
        const QList<Draft> drafts = lock.tryLock() ? read(file) : QList<Draft>();
        if (drafts.isEmpty() || std::ranges::any_of(drafts, isAdopted))
            continue;
        m_drafts += drafts;
        if (write(m_file, m_drafts))
            QFile::remove(file);
    }
    return m_drafts;
}

void DraftJournal::record(const QList<Draft> &drafts)
{
    if (drafts == m_drafts)
        return;
    m_drafts = drafts;
    m_writer.clear();
    m_writer.start([this, drafts] {
        const Result<> result = write(m_file, drafts);
        emit written(result ? QString() : result.error().message);
    });
}

} // namespace sw
