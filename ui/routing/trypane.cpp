#include "ui/routing/trypane.h"

#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/library/library.h"
#include "core/route/router.h"
#include "core/run/offers.h"
#include "core/run/runner.h"
#include "core/services/services.h"
#include "ui/routing/chooserbar.h"
#include "ui/transcript/inspectdialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/textedit.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/unsenttext.h"
#include "ui/workbench/workbench.h"

#include <QStackedWidget>
#include <QStandardItemModel>

namespace sw::ui {
namespace {

enum Column { Position, Name, Score, Why };
enum Body { EmptyBody, NoMatchBody, TableBody };
constexpr int pathRole = Qt::UserRole;

/// The number of ranks that are searched for the open skill.
constexpr qsizetype deepestRank = 100;

QList<QStandardItem *> rowFor(const Match &match, qsizetype position, bool isOpen)
{
    const QList<QStandardItem *> row =
        makeRow({QString::number(position + 1), match.name, QLocale().toString(match.score, 'f', 1),
                 reasonsFor(match).join(" · ")});
    row[Name]->setData(match.path, pathRole);
    QFont font;
    font.setBold(true);
    if (isOpen)
        row[Name]->setFont(font);
    if (!match.isNear) {
        row[Score]->setText(TryPane::tr("%1 · weak").arg(row[Score]->text()));
        row[Score]->setToolTip(TryPane::tr("Too few of the words are in its name, description or "
                                           "requests for it to count as near"));
    }
    return row;
}

} // namespace

TryPane::TryPane(Workbench &workbench, ChooserBar &chooser,
                 std::function<Result<>(const TriggerCase &)> keep)
    : m_workbench(workbench)
    , m_chooser(chooser)
    , m_keep(std::move(keep))
    , m_request(named(new MessageEdit, "routeRequest", tr("Request")))
    , m_notes(new Notice("rankingNotes"))
    , m_choice(new Notice("modelChoice"))
    , m_body(new QStackedWidget)
    , m_rows(new QStandardItemModel(this))
    , m_table(named(makeTable(m_rows, 1), "ranking", tr("Ranking")))
    , m_reasons(named(makeLabel({}, "muted"), "rankReasons"))
    , m_openSkillRank(named(makeLabel(), "rankStanding"))
    , m_rankDelay(0ms, [this] { rank(); })
{
    setFocusProxy(m_request);
    m_request->setPlaceholderText(
        tr("Type a request as a user would. Enter asks the model which skill it would load."));
    m_rows->setHorizontalHeaderLabels({"#", tr("Skill"), tr("Score"), tr("Why")});
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setColumnWidth(Position, 44);
    m_table->setColumnWidth(Name, 240);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_reasons->setMinimumWidth(1);
    m_reasons->setMargin(padding);
    m_body->addWidget(makeEmptyState(tr("Which skill gets a request?"),
                                     tr("Type one above. The library is ranked as you type, with "
                                        "the words and rules behind each score.")));
    m_body->addWidget(makeEmptyState(tr("No skill has any of these words"),
                                     tr("Put them into a description or a keyword, or add synonyms "
                                        "or an embedding model in the routing settings.")));
    m_body->addWidget(makeFrame("bare", column({Grow{m_table}, m_reasons}, 0)));

    QPushButton *askButton = makeButton(tr("Ask the model"), "askChoice", "primary");
    QPushButton *should = makeButton(tr("Should trigger it"), "keepPositive");
    QPushButton *shouldNot = makeButton(tr("Should not"), "keepNegative");
    for (QPushButton *button : {should, shouldNot}) {
        button->setToolTip(tr("Keep this request as a trigger case of the open skill"));
        connect(button, &QPushButton::clicked, this,
                std::bind_front(&TryPane::keepAsCase, this, button == should));
    }
    m_footer = makeFrame("footer", row({Grow{m_openSkillRank}, should, shouldNot}, gap, padding));
    setLayout(
        column({makeFrame("header", column({row({Grow{m_request}, askButton}), m_choice, m_notes},
                                           gap, padding)),
                Grow{m_body}, m_footer},
               0));
    m_footer->hide();
    keepUnsentText(m_request, workbench.services().conversations(),
                   ConversationStore::Box::Routing);

    connect(m_request, &MessageEdit::textChanged, this, [this] {
        m_asking.reset();
        m_choice->clear();
        rankSoon();
    });
    connect(m_request, &MessageEdit::submitted, this, &TryPane::ask);
    connect(askButton, &QPushButton::clicked, this, &TryPane::ask);
    connect(&workbench.skills(), &OpenSkills::currentChanged, m_choice, &Notice::clear);
    connect(&workbench, &Workbench::skillsChanged, this, &TryPane::rankSoon);
    const Router *router = &workbench.services().router();
    connect(router, &Router::changed, this, &TryPane::rankSoon);
    connect(router, &Router::embeddingCaughtUp, this, &TryPane::rankSoon);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &TryPane::showReasons);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &index) {
        m_workbench.skills().open(index.siblingAtColumn(Name).data(pathRole).toString());
    });
}

void TryPane::tryRequest(const QString &request)
{
    m_request->setPlainText(request);
}

void TryPane::ask()
{
    if (m_request->text().trimmed().isEmpty()) {
        m_choice->tell(Notice::Kind::Info, tr("Write a request first."));
        return;
    }
    auto started = m_chooser.model().and_then([this](const Arm &arm) {
        return m_workbench.services().runner().start(
            choiceRequest(arm, m_request->text(), m_workbench.skills().skillSet()));
    });
    if (!started) {
        m_chooser.showError(*m_choice, started.error());
        return;
    }
    m_asking = std::move(*started);
    m_choice->tell(Notice::Kind::Info, tr("%1 is choosing…").arg(m_asking->run().model),
                   {{tr("Stop"), [this] { stop(); }}});
    connect(m_asking.get(), &ActiveRun::finished, this, &TryPane::showChoice);
}

void TryPane::stop()
{
    if (m_asking)
        m_asking->stop();
}

void TryPane::showEvent(QShowEvent *)
{
    rankSoon();
}

void TryPane::rankSoon()
{
    // An embedding model is asked only after a pause, since each text is a request to it.
    if (isVisible())
        m_rankDelay.start(m_workbench.services().router().embedder() ? 300 : 30);
}

void TryPane::rank()
{
    m_ranking = std::make_unique<QObject>();
    if (m_request->text().trimmed().isEmpty()) {
        showRanking({});
        return;
    }
    RouteRequest request = routeRequestFor(m_request->text(), m_workbench.skills().skillSet());
    request.options.count = deepestRank;
    request.options.heldOut = request.text;
    m_workbench.services().router().rank(request, m_ranking.get(),
                                         std::bind_front(&TryPane::showRanking, this));
}

void TryPane::showRanking(const Ranking &ranking)
{
    const SkillDocument *open = m_workbench.skills().current();
    const bool hasRequest = !m_request->text().trimmed().isEmpty();
    const QString selected =
        m_table->currentIndex().siblingAtColumn(Name).data(pathRole).toString();
    qsizetype openPosition = -1;
    int selectedRow = 0;
    m_rows->setRowCount(0);
    for (qsizetype i = 0; i < ranking.matches.size(); ++i) {
        const Match &match = ranking.matches[i];
        const bool isOpen = open && match.path == open->path();
        if (isOpen)
            openPosition = i;
        if (i >= limits::shortlistedSkills && !isOpen)
            continue;
        if (match.path == selected && !m_request->hasFocus())
            selectedRow = m_rows->rowCount();
        m_rows->appendRow(rowFor(match, i, isOpen));
    }
    m_table->selectRow(selectedRow);
    m_body->setCurrentIndex(!ranking.matches.isEmpty() ? TableBody
                                                       : (hasRequest ? NoMatchBody : EmptyBody));
    QStringList notes = ranking.notes;
    if (ranking.holdsOutACase)
        notes.append(tr("This request is a trigger case or an example. It is ranked as in a test, "
                        "without itself in the index."));
    if (hasRequest && ranking.matches.isEmpty()
        && m_workbench.services().library().catalog().leavesOutExamples())
        notes.append(tr("The examples are left out, unless the routing settings ask for them."));
    m_notes->tell(ranking.notes.isEmpty() ? Notice::Kind::Info : Notice::Kind::Warning,
                  notes.join(u'\n'));
    m_footer->setVisible(open && hasRequest);
    if (open && hasRequest)
        m_openSkillRank->setText(describeOpenSkillRank(openPosition));
}

void TryPane::showReasons()
{
    const QModelIndex current = m_table->currentIndex();
    m_reasons->setText(
        current.isValid()
            ? current.siblingAtColumn(Name).data().toString() + ": "
                  + firstCodePoints(current.siblingAtColumn(Why).data().toString(), 900)
            : QString());
}

QString TryPane::describeOpenSkillRank(qsizetype position) const
{
    const SkillSet skills = m_workbench.skills().skillSet();
    const Skill &skill = m_workbench.skills().current()->skill();
    if (const Result<> offered = checkIsOffered(skill.path, skills); !offered)
        return offered.error().message;
    const QString place =
        position < 0 ? tr("“%1” is not in the ranking.").arg(skill.name)
                     : tr("“%1” is number %2.").arg(skill.name, QString::number(position + 1));
    const QList<Offer> offers = offersFor({}, skills);
    if (std::ranges::count(offers, false, &Offer::isAlwaysActive) <= limits::wholeCatalogSkills)
        return place + u' ' + tr("The library is small, so the model sees every skill.");
    return place + u' ' + tr("The model sees the first %1.").arg(limits::shortlistedSkills);
}

void TryPane::showChoice()
{
    const Run run = m_asking->run();
    const QList<Notice::Remedy> inspect = {
        {tr("Inspect"), [this, run] {
             openDialog(new InspectDialog(run, m_workbench.services().runner().store(), window()));
         }}};
    if (run.status != AnswerStatus::Complete)
        m_choice->tell(run.status == AnswerStatus::Stopped ? Notice::Kind::Info
                                                           : Notice::Kind::Error,
                       run.error, inspect);
    else if (run.routing.chosen.isEmpty())
        m_choice->tell(Notice::Kind::Info, tr("%1 chose no skill.").arg(run.model), inspect);
    else
        m_choice->tell(Notice::Kind::Info,
                       tr("%1 chose %2.").arg(run.model, run.routing.chosen.join(", ")), inspect);
}

void TryPane::keepAsCase(bool shouldTrigger)
{
    if (m_footer->isHidden()) {
        m_choice->tell(Notice::Kind::Info, tr("Open a skill and write a request first."));
        return;
    }
    if (const Result<> kept = m_keep({m_request->text().trimmed(), shouldTrigger}); !kept)
        m_choice->tellError(kept.error().message);
    else
        m_choice->tell(Notice::Kind::Success, tr("It is now among the skill's trigger cases."));
}

} // namespace sw::ui
