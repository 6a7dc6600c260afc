#pragma once

#include "core/run/runevent.h"

#include <QFrame>

namespace sw::ui {

class OutputView;
class ToolHeading;

/// One tool call, as a line that opens to its input and its output or difference.
class ToolRow final : public QFrame
{
    Q_OBJECT

public:
    explicit ToolRow(const ToolCall &call);

    bool isOpen() const { return m_details && !m_details->isHidden(); }
    bool hasResult() const { return m_result.has_value(); }
    void showResult(const ToolResult &result);
    /// While the call is under way. A command that prints opens its row until it ends.
    void showProgress(const QString &status, const QString &output);

private:
    void setOpen(bool isOpen);
    QWidget *makeInputView() const;
    void showOutput();

    const ToolCall m_call;
    std::optional<ToolResult> m_result;
    QString m_liveOutput;
    bool m_wasToggled = false; ///< By the user.
    ToolHeading *m_heading;
    QWidget *m_details = nullptr; ///< Made when the row is first opened.
    OutputView *m_output = nullptr;
    bool m_showsImages = false;
};

} // namespace sw::ui
