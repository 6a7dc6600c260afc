#include "core/preview/officetext.h"

#include "core/base/tr.h"
#include "core/preview/zipreader.h"

#include <QXmlStreamReader>

namespace sw {
namespace {

/// Word and PowerPoint name these elements alike.
Result<> appendTextOfPart(ZipReader &zip, const QString &part, QString &text)
{
    // Tab stops, a second copy of a text box, and text that was moved away.
    static const QStringList skipped = {"tabs", "tabLst", "Fallback", "moveFrom"};
    int cellDepth = 0;
    const auto endWith = [&](QChar separator) {
        if (text.endsWith(u' ') || (separator == u'\n' && text.endsWith(u'\t')))
            text.chop(1);
        text.append(separator);
    };
    return zip.readXml(part, [&](QXmlStreamReader &xml) {
        const QStringView name = xml.name();
        if (xml.isStartElement()) {
            if (name == u"t")
                text += xml.readElementText();
            else if (name == u"tab")
                text += u'\t';
            else if (name == u"br" || name == u"cr")
                text += cellDepth > 0 ? u' ' : u'\n';
            else if (name == u"noBreakHyphen")
                text += u'-';
            else if (name == u"tc")
                ++cellDepth;
            else if (skipped.contains(name) || xml.attributes().value("type") == u"slidenum")
                xml.skipCurrentElement();
        } else if (xml.isEndElement()) {
            if (name == u"p") {
                text += cellDepth > 0 ? u' ' : u'\n';
            } else if (name == u"tc") {
                --cellDepth;
                endWith(u'\t');
            } else if (name == u"tr") {
                endWith(u'\n');
            }
        }
        return true;
    });
}

/// The text of `part`, and then that of the parts of these `types` that it refers to.
Result<QString> textWithRelated(ZipReader &zip, const QString &part, const QStringList &types)
{
    const auto related = zip.relationshipsOf(part);
    if (!related)
        return fail(related.error());
    QStringList parts = {part};
    for (const QString &type : types) {
        for (const ZipReader::Relationship &relationship : *related) {
            if (relationship.type == type)
                parts.append(relationship.part);
        }
    }
    QStringList texts;
    for (const QString &each : std::as_const(parts)) {
        QString text;
        if (const Result<> read = appendTextOfPart(zip, each, text); !read)
            return fail(read.error());
        texts.append(text.trimmed());
    }
    texts.removeAll(QString());
    return texts.join("\n\n");
}

Result<QString> textOfSlides(ZipReader &zip, const QString &presentation)
{
    QStringList ids;
    const auto collect = [&](const QXmlStreamReader &xml) {
        if (xml.isStartElement() && xml.name() == u"sldId")
            ids.append(relationshipIdOf(xml));
        // Sections list the slides once more.
        return !(xml.isEndElement() && xml.name() == u"sldIdLst");
    };
    const auto parts = zip.readXml(presentation, collect).and_then([&] {
        return zip.relationshipsOf(presentation);
    });
    if (!parts)
        return fail(parts.error());
    QStringList slides;
    for (const QString &id : std::as_const(ids)) {
        Result<QString> text = textWithRelated(zip, parts->value(id).part, {"notesSlide"});
        if (!text)
            return text;
        slides.append(Tr::tr("Slide %1").arg(slides.size() + 1) + u'\n' + *text);
    }
    return slides.join("\n\n");
}

} // namespace

Result<QString> docxText(const QByteArray &data, const std::stop_token &stop)
{
    return ZipReader::open(data, stop).and_then([](ZipReader zip) {
        return zip.mainPart().and_then([&](const QString &part) {
            return textWithRelated(zip, part,
                                   {"header", "footer", "footnotes", "endnotes", "comments"});
        });
    });
}

Result<QString> pptxText(const QByteArray &data, const std::stop_token &stop)
{
    return ZipReader::open(data, stop).and_then([](ZipReader zip) {
        return zip.mainPart().and_then(
            [&](const QString &part) { return textOfSlides(zip, part); });
    });
}

} // namespace sw
