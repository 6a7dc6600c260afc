#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>

namespace sw::ui {
namespace {

const Colors light{
    .window = 0xf3f4f6,
    .sidebar = 0xf9fafb,
    .surface = 0xffffff,
    .hover = 0xeff1f4,
    .code = 0xf6f7f9,
    .line = 0xe1e4e9,
    .border = 0xccd1da,
    .text = 0x1d2330,
    .muted = 0x5d6677,
    .disabled = 0xa0a7b4,
    .accent = 0x2f4bc0,
    .accentFill = 0x3a56d0,
    .accentSoft = 0xe3e8fb,
    .selection = 0xc5d1f8,
    .key = 0x7a35b5,
    .success = 0x17734a,
    .successSoft = 0xdff3e7,
    .warning = 0x8a5a00,
    .warningSoft = 0xfdf0cb,
    .error = 0xb92a25,
    .errorSoft = 0xfde8e7,
};

const Colors dark{
    .window = 0x16181d,
    .sidebar = 0x1a1d23,
    .surface = 0x1f2229,
    .hover = 0x2b2f38,
    .code = 0x191b21,
    .line = 0x30353f,
    .border = 0x444b58,
    .text = 0xe4e7ed,
    .muted = 0x9ba4b4,
    .disabled = 0x626a79,
    .accent = 0x9db1ff,
    .accentFill = 0x4662dc,
    .accentSoft = 0x2a3354,
    .selection = 0x384a8a,
    .key = 0xcaa2f2,
    .success = 0x6fd3a0,
    .successSoft = 0x1d3529,
    .warning = 0xecc06a,
    .warningSoft = 0x40361b,
    .error = 0xff958f,
    .errorSoft = 0x432425,
};

bool isDark(const QPalette &palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

QPalette paletteOf(const Colors &c)
{
    QPalette palette(c.surface, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.disabled);
    }
    palette.setColor(QPalette::Base, c.surface);
    palette.setColor(QPalette::AlternateBase, c.code);
    palette.setColor(QPalette::Highlight, c.selection);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Link, c.accent);
    return palette;
}

QFont scaled(QFont font, qreal factor)
{
    font.setPointSizeF(QApplication::font().pointSizeF() * factor);
    return font;
}

} // namespace

void applyTheme(Theme theme)
{
    // Read once, before our own palette replaces the system's.
    static const bool systemIsDark = [] {
        const bool result = isDark(QApplication::palette());
        QApplication::setStyle("Fusion");
        return result;
    }();
    const Colors &chosen =
        theme == Theme::Dark || (theme == Theme::System && systemIsDark) ? dark : light;
    QApplication::setPalette(paletteOf(chosen));
}

QString themeStyleSheet()
{
    const Colors &c = colors();
    // Where one name starts with another, the longer comes first.
    const std::pair<QString, QColor> named[] = {
        {"window", c.window},
        {"sidebar", c.sidebar},
        {"surface", c.surface},
        {"hover", c.hover},
        {"line", c.line},
        {"border", c.border},
        {"text", c.text},
        {"muted", c.muted},
        {"disabled", c.disabled},
        {"accentFill", c.accentFill},
        {"accentSoft", c.accentSoft},
        {"accent", c.accent},
        {"selection", c.selection},
        {"successSoft", c.successSoft},
        {"success", c.success},
        {"warningSoft", c.warningSoft},
        {"errorSoft", c.errorSoft},
        {"error", c.error},
    };
    QFile file(":/themes/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto &[name, color] : named)
        sheet.replace(u'@' + name, color.name());
    return sheet.replace("@smallFont", QString::number(smallFont().pointSizeF()) + "pt")
        .replace("@largeFont", QString::number(QApplication::font().pointSizeF() * 1.3) + "pt");
}

const Colors &colors()
{
    return isDark(QApplication::palette()) ? dark : light;
}

QFont codeFont()
{
    return scaled(QFontDatabase::systemFont(QFontDatabase::FixedFont), 0.97);
}

QFont smallFont()
{
    return scaled(QApplication::font(), 0.92);
}

QIcon icon(const QString &name)
{
    // Cached, since each new QIcon renders its SVG again. The cache is on the application, because
    // no icon may outlive it.
    const QByteArray key = "icon:" + name.toUtf8();
    if (!qApp->property(key).isValid())
        qApp->setProperty(key, QIcon(":/icons/" + name + ".svg"));
    return qApp->property(key).value<QIcon>();
}

} // namespace sw::ui
