#include "tests/support/scratch.h"

#include "core/base/tr.h"

#include <QDir>
#include <QDirIterator>

namespace sw::test {

Scratch::Scratch()
{
    qputenv("HOME", path().toUtf8());
    qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    qputenv("SKILLWRIGHT_HOME", path("home").toUtf8());
    write("home/settings.ini", "[localServers]\nports=\n");
}

QString Scratch::path(const QString &relative) const
{
    return QDir::cleanPath(QDir(m_folder.path()).absoluteFilePath(relative));
}

QString Scratch::write(const QString &relative, const QByteArray &contents) const
{
    QFile file(path(relative));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray Scratch::read(const QString &relative) const
{
    QFile file(path(relative));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool Scratch::has(const QString &relative) const
{
    return QFileInfo::exists(path(relative));
}

QString Scratch::writeSkill(const QString &name, const QString &body, const QString &fields) const
{
    return write("home/skills/" + name + "/SKILL.md", skillText(name, body, fields).toUtf8());
}

bool Scratch::anyFileHolds(const QByteArray &bytes) const
{
    for (QDirIterator files(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (read(files.next()).contains(bytes))
            return true;
    }
    return false;
}

QString skillText(const QString &name, const QString &body, const QString &fields)
{
    return u"---\nname: %1\ndescription: About %1.\n%2---\n\n%3\n"_s.arg(
        name, fields.isEmpty() ? fields : fields + u'\n', body);
}

QString ownFields(const QString &fields)
{
    return "metadata: {skillwright: {" + fields + "}}";
}

} // namespace sw::test
