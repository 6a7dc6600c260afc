#include "ui/widgets/answerview.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/markdownview.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/scrollfollow.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sw::ui {

AnswerView::AnswerView(Sizing sizing)
    : m_body(named(new MarkdownView, "answerText", tr("Answer")))
    , m_notice(new Notice("answerNotice"))
    , m_skills(new FlowLayout)
    , m_status(named(makeLabel({}, "hint"), "answerStatus"))
    , m_copy(makeButton(tr("Copy"), "copyAnswer", "link"))
    , m_retry(makeButton(tr("Retry"), "retry", "link"))
{
    QLayout *details = row({Grow{m_status}, m_copy, m_retry}, 0);
    if (sizing == Sizing::FitText) {
        m_body->fitHeightToText();
        setLayout(column({m_body, m_notice, m_skills, details}, 6));
    } else {
        m_body->document()->setDocumentMargin(padding);
        followEnd(m_body->verticalScrollBar());
        m_status->setMinimumHeight(m_copy->sizeHint().height()); // The columns' footers line up.
        QLayout *notes = column({m_notice, m_skills}, 6, padding);
        setLayout(
            column({Grow{m_body}, notes, makeFrame("footer", column({details}, 0, padding))}, 0));
    }

    m_refresh.setSingleShot(true);
    m_refresh.callOnTimeout(this, &AnswerView::showProgress);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_text); });
    connect(m_retry, &QPushButton::clicked, this, &AnswerView::retryRequested);
    m_copy->hide();
    m_retry->hide();
}

void AnswerView::showRun(const Run &run)
{
    m_refresh.stop();
    m_text = run.text;
    m_body->setSourceText(m_text);
    m_copy->setVisible(!m_text.isEmpty());
    showSkills(run);
    m_status->setText(usageSummary(run));
    m_status->setToolTip(plainToolTip((run.provider + u'\n' + run.model).trimmed()));

    using Kind = Notice::Kind;
    const Kind partial = run.status == AnswerStatus::Stopped ? Kind::Info : Kind::Warning;
    m_notice->tell(run.status == AnswerStatus::Failed ? Kind::Error : partial, run.error);
}

void AnswerView::follow(ActiveRun *run)
{
    clear();
    m_active = run;
    showSkills(run->run());
    showProgress();
    connect(run, &ActiveRun::progressed, this, [this] {
        // Tokens come faster than anyone reads, and a long list or code block is redrawn whole.
        if (!m_refresh.isActive())
            m_refresh.start(std::max(std::chrono::milliseconds(40), 5 * m_body->renderTime()));
    });
    connect(run, &ActiveRun::finished, this, [this, run] {
        showRun(run->run());
        if (!run->storageError().isEmpty())
            m_notice->tellError(tr("%1 This answer is not stored. %2")
                                    .arg(run->run().error, run->storageError())
                                    .trimmed());
    });
}

void AnswerView::showError(const QString &message)
{
    clear();
    m_notice->tellError(message);
}

void AnswerView::showHint(const QString &hint)
{
    clear();
    m_status->setText(hint);
}

void AnswerView::clear()
{
    if (m_active)
        m_active->disconnect(this);
    m_active.clear();
    showRun({});
    m_body->setLiteralText({});
    m_status->clear();
}

void AnswerView::setRetryOffered(bool offered)
{
    m_retry->setVisible(offered);
}

void AnswerView::showSkills(const Run &run)
{
    clearLayout(m_skills);
    for (const UsedSkill &skill : run.skills) {
        const QString label = skill.isDraft ? tr("%1 · draft").arg(skill.name) : skill.name;
        m_skills->addWidget(Chip::makeTag(label, Chip::Tone::Accent));
    }
    if (!run.model.isEmpty())
        m_skills->addWidget(Chip::makeTag(run.model));
}

void AnswerView::showProgress()
{
    if (!m_active)
        return;
    const QString phases[] = {tr("Getting the model ready…"),
                              tr("Waiting for the model…"),
                              tr("Thinking…"),
                              tr("Writing…"),
                              {}};
    m_status->setText(phases[int(m_active->phase())]);
    m_body->setSourceText(m_active->run().text);
}

} // namespace sw::ui
