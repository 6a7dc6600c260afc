#include "core/share/installstore.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/library/release.h"
#include "core/store/database.h"

#include <QDir>
#include <QJsonArray>

namespace sw {

Result<QList<Install>> InstallStore::list() const
{
    return listWhere("id IN (SELECT max(id) FROM installs GROUP BY folder) ORDER BY folder", {});
}

Install InstallStore::latestOf(const QString &folder) const
{
    return listWhere("folder = ? ORDER BY id DESC", {folder}).value_or(QList<Install>()).value(0);
}

Result<> InstallStore::add(const Install &install, const FileSet &base)
{
    const Result<QList<Install>> earlier =
        listWhere("folder = ? ORDER BY id DESC", {install.folder});
    QJsonObject source = install.source.toJson();
    source.insert("namesakes", QJsonArray::fromStringList(install.namesakes));
    Result<> added =
        earlier.and_then([&](const QList<Install> &) { return m_revisions.hold(base); })
            .and_then([&](qint64 baseId) {
                return m_database.execute("INSERT INTO installs (folder, source, git_commit, "
                                          "base_id, replaced, skill_id) VALUES (?, ?, ?, ?, ?, ?)",
                                          {install.folder, QString::fromUtf8(compactJson(source)),
                                           install.commit, baseId, install.replaced,
                                           skillIdOf(install.folder + "/SKILL.md")});
            });
    for (qsizetype i = 0; added && i < earlier->size(); ++i) {
        const Install &old = earlier->at(i);
        const bool isKept = i == 0 && !install.replaced.isEmpty();
        added = isKept ? m_database.execute("UPDATE installs SET replaced = NULL WHERE id = ?",
                                            {old.id})
                       : remove(old);
    }
    return added;
}

Result<> InstallStore::renewId(const QString &folder)
{
    return m_database.execute("UPDATE installs SET skill_id = ? WHERE folder = ?",
                              {skillIdOf(folder + "/SKILL.md"), folder});
}

Result<> InstallStore::remove(const Install &install)
{
    return m_database.execute("DELETE FROM installs WHERE id = ?", {install.id}).and_then([&] {
        return m_revisions.remove({install.baseId});
    });
}

Result<> InstallStore::forget(const QString &folder)
{
    return listWhere("folder = ?", {folder}).and_then([this](const QList<Install> &installs) {
        Result<> removed;
        for (const Install &install : installs)
            removed = removed.and_then([&] { return remove(install); }).map([&] {
                if (!install.replaced.isEmpty() && moveToTrash(install.replaced))
                    QDir().rmdir(QFileInfo(install.replaced).path());
            });
        return removed;
    });
}

Result<> InstallStore::followFolder(const QString &oldFolder, const QString &newFolder)
{
    return forget(newFolder).and_then([&] {
        return m_database.execute("UPDATE installs SET folder = ? WHERE folder = ?",
                                  {newFolder, oldFolder});
    });
}

Result<QList<Install>> InstallStore::listWhere(const QString &condition,
                                               const QVariantList &values) const
{
    return m_database.selectAs<Install>(
        "SELECT * FROM installs WHERE " + condition, values, [](const QSqlRecord &row) {
            const QJsonValue source =
                parseJson(row.value("source").toByteArray()).value_or(QJsonValue());
            return Install{
                row.value("id").toLongLong(),       row.value("folder").toString(),
                Source::fromJson(source),           source["namesakes"].toVariant().toStringList(),
                row.value("git_commit").toString(), row.value("base_id").toLongLong(),
                row.value("replaced").toString(),   !row.isNull("replaced"),
                row.value("skill_id").toString()};
        });
}

} // namespace sw
