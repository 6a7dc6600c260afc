#include "ui/library/librarymodel.h"

#include "core/base/textrange.h"
#include "core/library/library.h"
#include "core/route/router.h"
#include "core/sandbox/circuitbreaker.h"
#include "core/sandbox/scripts.h"
#include "core/services/services.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/repositorymonitor.h"
#include "ui/workbench/workbench.h"

namespace sw::ui {
namespace {

QString badgeOf(const CatalogEntry &entry)
{
    const qsizetype problems = entry.skill.problemCount();
    if (entry.skill.firstError())
        return LibraryModel::tr("broken");
    if (!entry.shadowedBy.isEmpty())
        return LibraryModel::tr("shadowed");
    if (entry.usesProblem)
        return LibraryModel::tr("cannot run");
    if (!entry.missing.isEmpty())
        return LibraryModel::tr("needs %1").arg(firstCodePoints(entry.missing.first().name, 14));
    if (!entry.skill.deprecated.isEmpty())
        return LibraryModel::tr("deprecated");
    if (problems > 0)
        return problems == 1 ? LibraryModel::tr("1 problem")
                             : LibraryModel::tr("%1 problems").arg(problems);
    return entry.skill.version;
}

QString detailOf(const SkillInfo &skill)
{
    if (const Diagnostic *error = skill.firstError())
        return LibraryModel::tr("Line %1: %2").arg(QString::number(error->line), error->message);
    const QString description =
        skill.description.isEmpty() ? LibraryModel::tr("No description") : skill.description;
    return skill.title.isEmpty() ? description : skill.name + " · " + description;
}

} // namespace

LibraryModel::LibraryModel(Workbench &workbench, QObject *parent)
    : QAbstractListModel(parent)
    , m_library(workbench.services().library())
    , m_router(workbench.services().router())
    , m_breaker(workbench.services().scripts().breaker())
    , m_skills(workbench.skills())
    , m_repositories(workbench.repositories())
{
    connect(&m_library, &Library::changed, this, &LibraryModel::rebuild);
    connect(&m_router, &Router::changed, this, [this] {
        if (!m_query.isEmpty())
            rebuild();
    });
    const auto repaint = [this] {
        if (!m_rows.isEmpty())
            emit dataChanged(index(0), index(rowCount() - 1), {Qt::DisplayRole});
    };
    connect(&m_breaker, &CircuitBreaker::changed, this, repaint);
    connect(&m_skills.documents(), &DocumentManager::draftsChanged, this, repaint);
    connect(&m_repositories, &RepositoryMonitor::changed, this, repaint);
    rebuild();
}

int LibraryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant LibraryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = m_rows[index.row()];
    if (role == AddedSourceRole)
        return row.source.kind == LibrarySource::Kind::Added ? row.source.path : QString();
    return row.entry ? skillData(*row.entry, role) : headingData(row, role);
}

void LibraryModel::setSearch(const QString &query)
{
    m_query = query.trimmed();
    rebuild();
}

void LibraryModel::toggleHeading(const QModelIndex &heading)
{
    const LibrarySource source = m_rows[heading.row()].source;
    m_folded.insert(source.path, !isFolded(source));
    rebuild();
}

QModelIndex LibraryModel::indexOf(const QString &path) const
{
    const auto found = std::ranges::find_if(
        m_rows, [&](const Row &row) { return row.entry && row.entry->skill.path == path; });
    return index(int(found - m_rows.begin()));
}

void LibraryModel::rebuild()
{
    beginResetModel();
    m_catalog = m_library.catalog();
    const QHash<QString, double> scores =
        m_query.isEmpty() ? QHash<QString, double>()
                          : searchSkills(m_router.index(), m_query, m_router.synonyms());
    QHash<QString, QList<Row>> matches;
    for (const CatalogEntry &entry : m_catalog.entries()) {
        // The index matches only whole words, and the last word may be half typed, so also match
        // the query literally. A match in the name ranks highest.
        const bool matchesLiterally = matchesSearch(entry.skill, m_query);
        const int literalRank =
            int(matchesLiterally)
            + int(matchesLiterally && entry.skill.name.contains(m_query, Qt::CaseInsensitive));
        if (matchesLiterally || scores.contains(entry.skill.path))
            matches[entry.source.path].append(
                {entry.source, &entry, 0, {literalRank, scores.value(entry.skill.path)}});
    }
    m_rows.clear();
    QList<LibrarySource> sources = m_library.sources();
    if (!m_query.isEmpty()) {
        for (QList<Row> &rows : matches)
            std::ranges::stable_sort(rows, std::greater(), &Row::relevance);
        std::ranges::stable_sort(sources, std::greater(), [&](const LibrarySource &source) {
            return std::pair(source.kind != LibrarySource::Kind::Bundled,
                             matches.value(source.path).value(0).relevance);
        });
    }
    for (const LibrarySource &source : std::as_const(sources)) {
        const QList<Row> skills = matches.value(source.path);
        // An added folder keeps its heading when it is empty, so that it can be removed.
        if (!skills.isEmpty() || (m_query.isEmpty() && source.kind == LibrarySource::Kind::Added))
            m_rows.append({source, nullptr, skills.size()});
        if (!isFolded(source))
            m_rows.append(skills);
    }
    endResetModel();
}

bool LibraryModel::isFolded(const LibrarySource &source) const
{
    return m_query.isEmpty()
           && m_folded.value(source.path, source.kind == LibrarySource::Kind::Bundled
                                              && m_catalog.hasOwnSkills());
}

QVariant LibraryModel::headingData(const Row &row, int role) const
{
    const FolderStatus *status = m_repositories.statusOf(row.source.path);
    switch (role) {
    case Qt::DisplayRole:
        return QString(row.source.label().toUpper()
                       + (status ? QString(" · " + status->branch) : QString()));
    case Qt::DecorationRole:
        return icon(isFolded(row.source) ? "right" : "down");
    case Qt::ToolTipRole:
        return plainToolTip(row.source.path);
    case TwoLineDelegate::BadgeRole:
        return status && !status->changes.isEmpty() ? tr("%L1 changed").arg(status->changes.size())
                                                    : QLocale().toString(row.count);
    case TwoLineDelegate::IsHeadingRole:
        return true;
    default:
        return {};
    }
}

QVariant LibraryModel::skillData(const CatalogEntry &entry, int role) const
{
    const SkillInfo &skill = entry.skill;
    switch (role) {
    case Qt::DisplayRole:
        return m_skills.documents().hasDraft(skill.path) ? "• " + skill.displayName()
                                                         : skill.displayName();
    case Qt::ToolTipRole:
        return plainToolTip(
            (QStringList{skill.path, {}, detailOf(skill)} + m_breaker.of(skill.path).lines())
                .join(u'\n'));
    case Qt::AccessibleDescriptionRole:
    case TwoLineDelegate::DetailRole:
        return detailOf(skill);
    case TwoLineDelegate::BadgeRole:
        if (m_breaker.of(skill.path).isPaused())
            return tr("paused");
        return badgeOf(entry) == skill.version
                       && m_repositories.stateOf(skill.form == SkillForm::Loose ? skill.path
                                                                                : skill.folder())
                   ? tr("changed")
                   : badgeOf(entry);
    case TwoLineDelegate::BadgeColorRole:
        if (skill.firstError() || entry.usesProblem || m_breaker.of(skill.path).isPaused())
            return colors().error;
        return (skill.problemCount() > 0 || !entry.missing.isEmpty()) && entry.shadowedBy.isEmpty()
                   ? colors().warning
                   : colors().muted;
    case PathRole:
        return skill.path;
    default:
        return {};
    }
}

} // namespace sw::ui
