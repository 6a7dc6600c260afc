#pragma once

#include "core/base/livetokens.h"
#include "core/markdown/source.h"

#include <QImage>

#include <map>

namespace sw::ui {

class FileDocument;

/// The file of the same skill that a link in `file` leads to; empty if there is none.
QString linkedFile(const FileDocument &file, const QString &target);

/// What a Markdown file shows that arrives later: its pictures, and the colours of its code. Only
/// what is asked for is loaded.
class Embeds final : public QObject
{
    Q_OBJECT

public:
    void setFile(const FileDocument *file);
    void textChanged();

    /// Null until it is loaded, and for anything but a raster image within the skill.
    QImage pictureAt(const QString &target);
    /// Within the content of that line of a code block.
    CodeTokens tokensOf(const md::Source &source, const md::SourceLine &line);

signals:
    void arrived();

private:
    struct Picture
    {
        size_t stamp = 0;
        QImage image;
    };
    struct Fence
    {
        std::unique_ptr<LiveTokens> tokens;
        QList<qsizetype> lineStarts; ///< Within its code. Empty if the text has changed since.
    };

    const FileDocument *m_file = nullptr;
    QHash<QString, Picture> m_pictures; ///< By path.
    QList<qsizetype> m_fenceLines;
    std::map<qsizetype, Fence> m_fences; ///< By their number, which typing above does not change.
};

} // namespace sw::ui
