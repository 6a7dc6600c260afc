#pragma once

#include <QSet>
#include <QSyntaxHighlighter>

namespace sw::ui {

/// Colours YAML front matter, Markdown, and the placeholders of declared parameters.
class SkillHighlighter final : public QSyntaxHighlighter
{
    Q_OBJECT

public:
    SkillHighlighter(QTextDocument *document, bool isYamlFile);

    void setParameterNames(const QSet<QString> &names);

protected:
    void highlightBlock(const QString &text) override;

private:
    void highlightYaml(const QString &text);
    void highlightMarkdown(const QString &text, int stateBefore);
    void highlightPlaceholders(const QString &text);
    void tint(const QString &text, const QRegularExpression &pattern, const QColor &color,
              bool bold = false);

    const bool m_isYamlFile;
    QSet<QString> m_parameterNames;
};

} // namespace sw::ui
