#include "core/sandbox/skillsnapshot.h"

#include "core/base/digest.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/sandbox/scriptfile.h"
#include "core/skill/skill.h"

#include <QFile>
#include <QMutex>

namespace sw {

Result<std::shared_ptr<const SkillSnapshot>> SkillSnapshot::create(const Skill &skill)
{
    const auto snapshot = std::make_shared<SkillSnapshot>();
    return snapshot->m_folder.status().and_then([&] { return snapshot->copyFrom(skill); }).map([&] {
        return std::shared_ptr<const SkillSnapshot>(snapshot);
    });
}

Result<std::shared_ptr<const SkillSnapshot>> SkillSnapshot::shared(const Skill &skill)
{
    static QMutex mutex;
    static QHash<QString, std::weak_ptr<const SkillSnapshot>> inUse;
    QString key = skill.path + skill.contentHash() + QString::number(stampOfFiles(skill));
    for (const auto [name, text] : skill.unsavedFiles.asKeyValueRange())
        key += name + Skill::contentHashOf(text);

    const QMutexLocker lock(&mutex);
    inUse.removeIf([](const auto &entry) { return entry->expired(); });
    if (const std::shared_ptr<const SkillSnapshot> known = inUse.value(key).lock())
        return known;
    return create(skill).map([&](const std::shared_ptr<const SkillSnapshot> &made) {
        inUse.insert(key, made);
        return made;
    });
}

Result<> SkillSnapshot::copyFrom(const Skill &skill)
{
    const Result<QStringList> files = filesForScripts(skill, true, &m_heldBack);
    if (!files)
        return fail(files.error());
    Digest hash;
    hash.add(skill.contentHash().toLatin1()); // A draft may ask for other permissions.
    for (const QString &name : *files) {
        QFile original(skill.folder() + u'/' + name);
        const std::optional<QString> draft = skill.unsavedText(original.fileName());
        if (!draft && !original.open(QIODevice::ReadOnly))
            return fail(Tr::tr("%1 cannot be read: %2.").arg(name, original.errorString()));
        QByteArray bytes = draft ? draft->toUtf8() : original.readAll();
        if (original.fileName() == skill.path && !skill.text.isEmpty()
            && TextFile::decode(bytes).value_or(TextFile()).text() != skill.text)
            bytes = skill.text.toUtf8();
        if (const Result<> written =
                m_folder.write(name, isScriptName(name) ? asPlainText(bytes) : bytes);
            !written)
            return written;
        if (original.exists())
            QFile::setPermissions(path() + u'/' + name, original.permissions());
        hash.add(name.toUtf8() + '\0' + QByteArray::number(bytes.size()) + '\0');
        hash.add(bytes);
    }
    m_files = *files;
    m_digest = QString::fromLatin1(hash.result().toHex());
    return {};
}

} // namespace sw
