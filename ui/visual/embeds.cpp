#include "ui/visual/embeds.h"

#include "core/base/background.h"
#include "core/base/filestamp.h"
#include "core/library/companions.h"
#include "ui/documents/filedocument.h"
#include "ui/widgets/codecolours.h"
#include "ui/widgets/pictures.h"

namespace sw::ui {

QString linkedFile(const FileDocument &file, const QString &target)
{
    return locateLinkTarget(file.skillPath(), file.path(), target).value_or(QString());
}

void Embeds::setFile(const FileDocument *file)
{
    m_file = file;
    m_pictures.clear();
    m_fences.clear();
    m_fenceLines.clear();
}

void Embeds::textChanged()
{
    m_fenceLines.clear();
    for (auto &[number, fence] : m_fences)
        fence.lineStarts.clear();
}

QImage Embeds::pictureAt(const QString &target)
{
    // Each takes up to 8 MB, so those after the first few are smaller.
    const QSize largest = m_pictures.size() < 16 ? QSize(1600, 1200) : QSize(640, 480);
    const QString path = m_file ? linkedFile(*m_file, target) : QString();
    if (path.isEmpty())
        return {};
    Picture &picture = m_pictures[path];
    if (const size_t stamp = fileStamp(path); std::exchange(picture.stamp, stamp) != stamp) {
        inBackground(this, std::bind_front(readPicture, path, largest),
                     [this, path](const QImage &image) {
                         m_pictures[path].image = image;
                         emit arrived();
                     });
    }
    return picture.image;
}

CodeTokens Embeds::tokensOf(const md::Source &source, const md::SourceLine &line)
{
    const QList<md::SourceLine> &lines = source.lines();
    if (m_fenceLines.isEmpty()) {
        for (qsizetype index = 0; index < lines.size(); ++index) {
            if (lines[index].kind == md::SourceLine::Kind::Fence && lines[index].first == index)
                m_fenceLines.append(index);
        }
    }
    Fence &fence =
        m_fences[std::ranges::lower_bound(m_fenceLines, line.first) - m_fenceLines.begin()];
    if (!fence.tokens) {
        fence.tokens = std::make_unique<LiveTokens>(codeLexer());
        connect(fence.tokens.get(), &LiveTokens::changed, this, &Embeds::arrived);
    }
    if (fence.lineStarts.isEmpty()) {
        QString code;
        for (qsizetype index = line.first + 1; index <= line.last && lines[index].kind == line.kind;
             ++index) {
            fence.lineStarts.append(code.size());
            code.append(lines[index].content().in(source.text())).append(u'\n');
        }
        fence.tokens->setCode({source.languageOf(line), code});
    }
    const auto start = qint32(fence.lineStarts[source.indexAt(line.start) - line.first - 1]);
    const auto end = qint32(start + line.content().length);
    const CodeTokens &all = fence.tokens->tokens();
    CodeTokens own;
    for (auto token = std::ranges::upper_bound(all, start, {}, &CodeToken::end);
         token != all.end() && token->start < end; ++token) {
        const qint32 from = std::max(token->start, start);
        own.append({from - start, std::min(token->end(), end) - from, token->kind});
    }
    return own;
}

} // namespace sw::ui
