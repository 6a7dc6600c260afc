#include "tests/support/check.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sw;

class LayersTest final : public QObject
{
    Q_OBJECT

    static QString read(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

private slots:
    void aFolderIncludesOnlyThoseBeforeIt()
    {
        QStringList order;
        for (const QString &library : {u"core"_s, u"ui"_s}) {
            const QString list = QRegularExpression("set\\(folders (.+)\\)")
                                     .match(read(SOURCE_DIR "/" + library + "/CMakeLists.txt"))
                                     .captured(1);
            for (const QString &folder : list.split(u' '))
                order.append(library + u'/' + folder);
        }
        QVERIFY(order.contains("core/run") && order.contains("ui/shell"));

        const QRegularExpression include("#include \"(\\w+/\\w+)/");
        for (const QString &folder : std::as_const(order)) {
            for (QDirIterator files(SOURCE_DIR "/" + folder, QDir::Files); files.hasNext();) {
                for (const QRegularExpressionMatch &match : include.globalMatch(read(files.next())))
                    QVERIFY2(order.first(order.indexOf(folder) + 1).contains(match.captured(1)),
                             qPrintable(files.filePath() + ": " + match.captured()));
            }
        }
    }
};

SW_SUITE(LayersTest)
#include "layers_test.moc"
