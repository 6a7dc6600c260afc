#include "core/preview/inertsvg.h"

#include "core/base/tr.h"
#include "core/preview/previewkind.h"
#include "core/preview/previewlimits.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace sw {
namespace {

bool isEmbeddedRaster(const QString &target)
{
    static const QRegularExpression embedded(R"(^data:image/\w+;base64,([A-Za-z0-9+/=\s]*+)\z)");
    // Qt goes by the bytes and not by the type, and they could be another SVG.
    const QString encoded = embedded.match(target).captured(1);
    return !rasterFormatOf(QByteArray::fromBase64(encoded.left(64).toLatin1())).isEmpty();
}

/// Counts the elements that would be drawn, since `use` can multiply them or form a circle.
class SvgReuse final
{
public:
    void open(const QString &id, const QString &usedId)
    {
        const qsizetype index = m_elements.size();
        if (!m_open.isEmpty())
            m_elements[m_open.last()].children.append(index);
        m_elements.append({usedId, {}});
        m_open.append(index);
        if (!id.isEmpty())
            m_byId.insert(id, index);
    }

    void close() { m_open.removeLast(); }
    qsizetype size() const { return m_elements.size(); }

    bool isWithinLimits() const
    {
        qsizetype budget = limits::svgElements;
        return fits(0, 0, budget);
    }

private:
    struct Element
    {
        QString usedId;
        QList<qsizetype> children;
    };

    bool fits(qsizetype index, int depth, qsizetype &budget) const
    {
        if (--budget < 0 || depth > limits::nestingLevels)
            return false;
        const Element &element = m_elements[index];
        return std::ranges::all_of(element.children + m_byId.values(element.usedId),
                                   [&](qsizetype next) { return fits(next, depth + 1, budget); });
    }

    QList<Element> m_elements;
    QList<qsizetype> m_open;
    QMultiHash<QString, qsizetype> m_byId;
};

QString withoutOutsideUrls(QString css, InertSvg &svg)
{
    static const QRegularExpression outside(R"(@import[^;]*;?|url\((?![\s"']*#)[^)]*\)?)",
                                            QRegularExpression::CaseInsensitiveOption);
    svg.lostContent = svg.lostContent || css.contains(outside);
    return css.remove(outside);
}

void copySvgElement(const QXmlStreamReader &xml, QXmlStreamWriter &writer, InertSvg &svg,
                    SvgReuse &reuse)
{
    const bool isImage = xml.name() == u"image";
    writer.writeStartElement(xml.name().toString());
    if (reuse.size() == 0) {
        writer.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
        writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    }
    QString target;
    QString id;
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        const QString name = attribute.qualifiedName().toString();
        const QString value = attribute.value().toString();
        if (name == "id")
            id = value;
        if (attribute.name() == u"href")
            target = value.trimmed();
        else if (name == "xml:space" || (!name.contains(u':') && !name.startsWith("on")))
            writer.writeAttribute(name, withoutOutsideUrls(value, svg));
    }
    if (isImage ? isEmbeddedRaster(target) : target.startsWith(u'#'))
        writer.writeAttribute("xlink:href", target);
    else if (!target.isEmpty() && xml.name() != u"a")
        svg.lostContent = true;
    reuse.open(id, xml.name() == u"a" || isImage ? QString() : target.mid(1));
}

} // namespace

Result<InertSvg> makeInertSvg(const QByteArray &data)
{
    const auto tooComplex = [] {
        return fail(Tr::tr("The drawing passes the limit of %1 MiB, %L2 elements or %3 levels.")
                        .arg(limits::svgBytes / limits::MiB)
                        .arg(limits::svgElements)
                        .arg(limits::nestingLevels),
                    "limit");
    };
    if (data.size() > limits::svgBytes)
        return tooComplex();
    InertSvg svg;
    SvgReuse reuse;
    QXmlStreamReader xml(data);
    QXmlStreamWriter writer(&svg.data);
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement()) {
            const bool isActive = xml.name() == u"script" || xml.name() == u"foreignObject";
            svg.lostContent = svg.lostContent || isActive;
            if (reuse.size() == 0 && xml.name() != u"svg")
                xml.raiseError(Tr::tr("it is not an SVG drawing."));
            else if (isActive || xml.name() == u"metadata")
                xml.skipCurrentElement();
            else
                copySvgElement(xml, writer, svg, reuse);
        } else if (xml.isEndElement()) {
            writer.writeEndElement();
            reuse.close();
        } else if (xml.isCharacters()) {
            writer.writeCharacters(withoutOutsideUrls(xml.text().toString(), svg));
        }
        if (reuse.size() > limits::svgElements || svg.data.size() > 2 * limits::svgBytes)
            return tooComplex();
    }
    if (xml.hasError())
        return fail(Tr::tr("The file is damaged: %1").arg(xml.errorString()), "damaged");
    if (!reuse.isWithinLimits())
        return tooComplex();
    return svg;
}

} // namespace sw
