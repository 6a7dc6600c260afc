#include "ui/transcript/inspectdialog.h"

#include "core/base/tr.h"
#include "core/run/runtext.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/outputview.h"

#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QProgressBar>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace sw::ui {
namespace {

QString seconds(qint64 milliseconds)
{
    return Tr::tr("%L1 s").arg(double(milliseconds) / 1000, 0, 'f', 2);
}

QString statusText(AnswerStatus status)
{
    switch (status) {
    case AnswerStatus::Complete:
        return Tr::tr("complete");
    case AnswerStatus::Truncated:
        return Tr::tr("truncated");
    case AnswerStatus::Stopped:
        return Tr::tr("stopped");
    case AnswerStatus::Interrupted:
        return Tr::tr("interrupted");
    case AnswerStatus::Failed:
        return Tr::tr("failed");
    }
    return {};
}

QLayout *layOutFigures(const Run &run)
{
    auto *form = new QFormLayout;
    form->setHorizontalSpacing(2 * padding);
    const auto add = [form](const QString &caption, const char *name, const QString &text) {
        if (text.isEmpty())
            return;
        QLabel *value = named(makeLabel(text), name);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        QLabel *label = makeLabel(caption, "muted");
        label->setWordWrap(false);
        form->addRow(label, value);
    };
    const QString unknown = Tr::tr("not reported");
    const std::optional<double> cost = run.usage.value_or(Usage()).cost;
    add(Tr::tr("Model"), "inspectModel", run.model + " · " + run.provider);
    add(Tr::tr("Started"), "inspectStart", QLocale().toString(run.started, QLocale::ShortFormat));
    add(Tr::tr("Status"), "inspectStatus", (statusText(run.status) + u'\n' + run.error).trimmed());
    add(Tr::tr("Output"), "inspectOutput", describe(run.output));
    add(Tr::tr("First token"), "inspectFirstToken",
        run.firstTokenMs ? seconds(*run.firstTokenMs) : Tr::tr("none came"));
    add(Tr::tr("Whole answer"), "inspectTime", seconds(run.elapsedMs));
    add(Tr::tr("Tokens"), "inspectUsage",
        run.usage
            ? Tr::tr("%L1 in, %L2 out").arg(run.usage->inputTokens).arg(run.usage->outputTokens)
            : unknown);
    add(Tr::tr("Cost"), "inspectCost",
        cost ? Tr::tr("about %1").arg(costText(*cost))
             : Tr::tr("no price is known for this model"));
    add(Tr::tr("Loading on demand"), "inspectSaved",
        run.prompt.savedTokens > 0 ? Tr::tr("saved about %L1 tokens").arg(run.prompt.savedTokens)
                                   : QString());
    add(Tr::tr("Notes"), "inspectNotes", (run.notes() + run.retries()).join(u'\n'));
    return form;
}

QString originText(UsedSkill::Origin origin)
{
    switch (origin) {
    case UsedSkill::Origin::Pinned:
        return Tr::tr("pinned");
    case UsedSkill::Origin::Always:
        return Tr::tr("always active");
    case UsedSkill::Origin::Named:
        return Tr::tr("named by you");
    case UsedSkill::Origin::Loaded:
        return Tr::tr("loaded by the model");
    case UsedSkill::Origin::Earlier:
        return Tr::tr("loaded earlier");
    }
    return {};
}

QLayout *layOutShares(const Run &run)
{
    QBoxLayout *rows = column({makeLabel(Tr::tr("SHARES OF THE PROMPT, ESTIMATED"), "section")}, 4);
    qsizetype skillTokens = 0;
    for (const UsedSkill &skill : run.skills())
        skillTokens += skill.tokens;
    const qsizetype total = std::max({run.prompt.tokens, skillTokens, qsizetype(1)});
    const auto add = [&](const QString &what, qsizetype tokens) {
        const auto percent = int((100 * tokens + total / 2) / total);
        auto *bar = new QProgressBar;
        bar->setTextVisible(false);
        bar->setValue(percent);
        rows->addWidget(
            named(makeLabel(Tr::tr("%1: %2 tokens, %3%")
                                .arg(what, QLocale().toString(tokens), QString::number(percent))),
                  "share"));
        rows->addWidget(bar);
    };
    for (const UsedSkill &skill : run.skills()) {
        const QString name =
            (skill.name + u' ' + (skill.isDraft ? Tr::tr("draft") : skill.version)).trimmed();
        add(u"%1 (%2)"_s.arg(name, originText(skill.origin)), skill.tokens);
    }
    add(Tr::tr("Messages, base prompt and catalog"), total - skillTokens);
    return rows;
}

QString toolCallsOf(const Run &run)
{
    QStringList parts;
    for (const ToolUse &use : run.toolUses())
        parts.append(u"%1 %2\n\n%3"_s.arg(use.call.name, use.call.arguments, use.result.text));
    for (const StepRecord &step : run.steps())
        parts.append(u"%1: %2\n\n%3\n\n→\n\n%4"_s.arg(
            step.id, stateText(step), step.input, (step.output + u'\n' + step.error).trimmed()));
    return parts.isEmpty() ? Tr::tr("No tool was called.") : parts.join("\n\n────────\n\n");
}

QString readable(const SentRequest &request)
{
    static const QRegularExpression lineBreak(uR"((?<!\\)((?:\\\\)*+)\\n)"_s);
    static const QRegularExpression imageData(
        uR"((base64,|"data": ")[A-Za-z0-9+/=]{200}\K[A-Za-z0-9+/=]++)"_s);
    return (request.head + "\n\n"
            + QString::fromUtf8(QJsonDocument::fromJson(request.body).toJson())
                  .replace(imageData, "…")
                  .replace(lineBreak, "\\1\n"))
        .trimmed();
}

QWidget *makeRequestsPage(const Result<QList<SentRequest>> &stored)
{
    const QList<SentRequest> requests = stored.value_or(QList<SentRequest>());
    if (requests.isEmpty())
        return makeEmptyState(Tr::tr("No request"),
                              stored ? Tr::tr("The run ended before one was sent.")
                                     : stored.error().message);
    auto *choice = named(new QComboBox, "requestChoice", Tr::tr("Request"));
    auto *view = new OutputView("requestText", Tr::tr("Request"));
    QPushButton *copy = makeButton(Tr::tr("Copy the exact body"), "copyRequest");
    QObject::connect(choice, &QComboBox::currentIndexChanged, view,
                     [=](int index) { view->showText(readable(requests[index])); });
    QObject::connect(copy, &QPushButton::clicked, view, [=] {
        QGuiApplication::clipboard()->setText(
            QString::fromUtf8(requests[choice->currentIndex()].body));
    });
    while (choice->count() < requests.size())
        choice->addItem(Tr::tr("Request %1 of %2").arg(choice->count() + 1).arg(requests.size()));
    return makeFrame("bare", column({row({choice, Stretch(), copy}), Grow{view}}));
}

} // namespace

InspectDialog::InspectDialog(const Run &run, const RunStore &store, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Inspect"));
    QTabBar *tabs =
        makeTabs({tr("Summary"), tr("Requests"),
                  run.steps().isEmpty() ? tr("Tool calls") : tr("Steps"), tr("Reasoning")},
                 "inspectTabs");
    QBoxLayout *summary = column({layOutFigures(run), Stretch()}, 2 * padding);
    if (run.prompt.tokens > 0)
        summary->insertLayout(1, layOutShares(run));
    auto *pages = new QStackedWidget;
    pages->addWidget(makeScrollArea(summary));
    pages->addWidget(makeRequestsPage(store.requestsOf(run.id)));
    pages->addWidget(new OutputView("toolCallsText", tr("Tool calls"), toolCallsOf(run)));
    pages->addWidget(new OutputView("inspectReasoning", tr("Reasoning"),
                                    run.reasoning().isEmpty() ? tr("The server sent no reasoning.")
                                                              : run.reasoning()));
    QPushButton *close = makeButton(tr("Close"), "closeInspect");
    setLayout(column({tabs, Grow{pages}, row({Stretch(), close})}, padding, 2 * gap));
    resize(720, 560);
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
}

} // namespace sw::ui
