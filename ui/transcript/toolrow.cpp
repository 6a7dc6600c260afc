#include "ui/transcript/toolrow.h"

#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/run/runtext.h"
#include "ui/transcript/toolheading.h"
#include "ui/widgets/codecolours.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/outputview.h"

#include <QBuffer>
#include <QImageReader>

namespace sw::ui {

namespace {

using Topic = ToolResult::Topic;

QString subjectOf(const ToolCall &call)
{
    const QJsonObject input = call.input();
    for (const char *key : {"command", "file_path", "pattern", "script", "path", "query", "name"}) {
        if (QString subject = input[key].toString(); !subject.isEmpty())
            return subject.startsWith("/work/") ? subject.sliced(6) : subject;
    }
    return {};
}

qsizetype linesIn(const QString &text)
{
    return text.count(u'\n') + (text.isEmpty() || text.endsWith(u'\n') ? 0 : 1);
}

QString statusOf(const ToolCall &call, const ToolResult &result)
{
    const QString time = result.elapsedMs == 0
                             ? QString()
                             : ToolRow::tr("%L1 s").arg(double(result.elapsedMs) / 1000, 0, 'f', 1);
    if (result.isError)
        return "✗ " + (time.isEmpty() ? ToolRow::tr("failed") : time);
    if (call.name == "Write")
        return u"+%L1"_s.arg(linesIn(call.input()["content"].toString()));
    if (call.name == "Edit")
        return u"+%L1 −%L2"_s.arg(linesIn(call.input()["new_string"].toString()))
            .arg(linesIn(call.input()["old_string"].toString()));
    if (call.name == "Read" && result.images.isEmpty())
        return ToolRow::tr("lines: %L1").arg(result.text.count(u'\n'));
    return QString("✓ " + time).trimmed();
}

void fitToLines(QWidget *view, const QString &text)
{
    constexpr qsizetype charactersInLine = 40;
    const qsizetype lines =
        std::clamp<qsizetype>(std::max(linesIn(text), text.size() / charactersInLine + 1), 1, 14);
    view->setFixedHeight(int(lines + 1) * view->fontMetrics().lineSpacing() + 2 * gap);
}

QWidget *makePicture(const Image &image)
{
    constexpr QSize largest(280, 280);
    QBuffer bytes;
    bytes.setData(image.data);
    QImageReader reader(&bytes);
    reader.setScaledSize(
        reader.size().scaled(reader.size().boundedTo(largest), Qt::KeepAspectRatio));
    auto *picture = named(new QLabel, "toolImage", image.name);
    picture->setPixmap(QPixmap::fromImageReader(&reader));
    return picture;
}

} // namespace

ToolRow::ToolRow(const ToolCall &call)
    : m_call(call)
    , m_heading(named(new ToolHeading, "toolCall"))
{
    withRole(this, "card");
    m_heading->setCall(call.name.isEmpty() ? tr("Unreadable call") : call.name, subjectOf(call));
    setLayout(column({m_heading}, 0));
    connect(m_heading, &QAbstractButton::clicked, this, [this](bool isChecked) {
        m_wasToggled = true;
        setOpen(isChecked);
    });
}

void ToolRow::showResult(const ToolResult &result)
{
    m_result = result;
    m_heading->setStatus(statusOf(m_call, result), result.isError);
    if (!result.isError && !result.subject.isEmpty() && result.topic != Topic::Command
        && result.topic != Topic::WorkFile && result.topic != Topic::None)
        m_heading->setCall(describe({m_call, result}), {});
    showOutput();
    if (!m_wasToggled)
        setOpen(false);
}

void ToolRow::showProgress(const QString &status, const QString &output)
{
    m_liveOutput = output;
    m_heading->setStatus(status);
    if (!m_wasToggled && !output.isEmpty())
        setOpen(true);
    showOutput();
}

void ToolRow::setOpen(bool isOpen)
{
    if (isOpen && !m_details) {
        m_output = new OutputView("toolOutput", tr("Output"));
        m_details = makeFrame("bare", column({makeInputView(), m_output}, 4, 6));
        layout()->addWidget(m_details);
        showOutput();
    }
    m_heading->setChecked(isOpen);
    if (m_details)
        m_details->setVisible(isOpen);
}

QWidget *ToolRow::makeInputView() const
{
    const QJsonObject input = m_call.input();
    if (m_call.name == "Edit") {
        const QString before = input["old_string"].toString();
        const QString after = input["new_string"].toString();
        auto *difference = named(new DiffView, "toolDifference", tr("Difference"));
        difference->showDifferences({tr("Before"), before}, {tr("After"), after},
                                    input["file_path"].toString());
        fitToLines(difference, before + after + "\n\n\n");
        return difference;
    }
    const bool isCommand = input["command"].isString();
    const bool isFile = input["content"].isString();
    const QString text = isCommand || isFile ? input[isCommand ? "command" : "content"].toString()
                                             : m_call.arguments;
    auto *view = new OutputView("toolInput", tr("Input"), text);
    colourCode(view, isCommand ? "bash" : isFile ? input["file_path"].toString() : "json");
    fitToLines(view, text);
    return view;
}

void ToolRow::showOutput()
{
    if (!m_details)
        return;
    const QString text = m_result ? m_result->text : m_liveOutput;
    m_output->showText(text);
    m_output->setVisible(!text.isEmpty());
    fitToLines(m_output, text);
    if (!m_result)
        m_output->moveCursor(QTextCursor::End);
    else if (!std::exchange(m_showsImages, true)) {
        for (const Image &image : std::as_const(m_result->images))
            m_details->layout()->addWidget(makePicture(image));
    }
}

} // namespace sw::ui
