#include "core/base/htmlpage.h"

#include "core/base/tr.h"

namespace sw {

QByteArray htmlPage(const QString &title, const QString &body)
{
    return uR"(<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width">
%1
<style>
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { margin: 2em; }
table { border-collapse: collapse; width: 100%; table-layout: fixed; }
th, td { border: 1px solid #8885; padding: .5em .8em; text-align: left; vertical-align: top; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; font: inherit; margin: .4em 0; }
img { max-width: 100%; background: #fff; }
.code { font: .85em/1.4 monospace; }
.sheet { overflow: auto; max-height: 30em; }
.sheet table { table-layout: auto; }
.sheet td { padding: .2em .5em; }
.differs { background: #fc35; }
summary { cursor: pointer; }
ins { background: #2a53; }
del { background: #d333; }
.note { opacity: .75; font-size: .9em; font-weight: normal; }
.message { background: #8882; }
.passed { color: #1a8a50; }
.failed { color: #d33; }
.error { color: #b7791f; }
</style>
%2
%3
)"_s.arg(htmlElement("title", title), htmlElement("h1", title), body)
        .toUtf8();
}

QString htmlElement(const QString &tag, const QString &text, const QString &style)
{
    return u"<%1%2>%3</%1>"_s.arg(tag, style.isEmpty() ? style : " class=\"" + style + u'"',
                                  text.toHtmlEscaped());
}

} // namespace sw
