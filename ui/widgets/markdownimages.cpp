#include "ui/widgets/markdownimages.h"

#include <QTextDocument>
#include <QUrl>

namespace sw::ui {
namespace {

QString givenImageName(qsizetype number)
{
    return "given:" + QString::number(number);
}

QString targetOfImage(const MarkdownNode &image)
{
    return QString(image.text).removeIf(marks::isMark);
}

} // namespace

QStringList imageTargetsIn(const QList<MarkdownNode> &nodes)
{
    QStringList targets;
    for (const MarkdownNode &node : nodes) {
        if (node.kind == MarkdownNode::Kind::Image)
            targets.append(targetOfImage(node));
        else if (!node.children.isEmpty())
            targets += imageTargetsIn(node.children);
    }
    return targets;
}

void numberImages(QList<MarkdownNode> &nodes, const QStringList &targets)
{
    for (MarkdownNode &node : nodes) {
        if (node.kind == MarkdownNode::Kind::Image)
            node.level = int(targets.indexOf(targetOfImage(node))) + 1;
        else if (!node.children.isEmpty())
            numberImages(node.children, targets);
    }
}

QTextImageFormat givenImageFormat(const MarkdownNode &image, const QTextCharFormat &link)
{
    QTextImageFormat format;
    format.setName(givenImageName(image.level));
    format.setAnchor(true);
    format.setAnchorHref(link.anchorHref());
    format.setToolTip(link.toolTip());
    return format;
}

void setImageResources(QTextDocument &document, const QList<QImage> &images, int width,
                       qreal pixelRatio)
{
    constexpr int indent = 32; // Leaves room for a list's marker.
    constexpr int highest = 480;
    const QSize room(std::max(width - indent, indent), highest);
    for (qsizetype i = 0; i < images.size(); ++i) {
        const QSize size = images[i].deviceIndependentSize().toSize();
        const QSize fitted =
            size.scaled(room.boundedTo(size), Qt::KeepAspectRatio).expandedTo({1, 1});
        QImage image =
            images[i].scaled(fitted * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        image.setDevicePixelRatio(pixelRatio);
        document.addResource(QTextDocument::ImageResource, QUrl(givenImageName(i + 1)), image);
    }
    document.markContentsDirty(0, document.characterCount());
}

} // namespace sw::ui
