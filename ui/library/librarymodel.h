#pragma once

#include "core/library/catalog.h"
#include "ui/widgets/twolinedelegate.h"

#include <QAbstractListModel>
#include <QSet>

namespace sw {
class CircuitBreaker;
class Library;
class Router;
} // namespace sw

namespace sw::ui {

class OpenSkills;
class RepositoryMonitor;
class Workbench;

/// The library as one list: a heading for each source, then its skills that match the search,
/// best first.
class LibraryModel final : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role {
        PathRole = TwoLineDelegate::FirstFreeRole, ///< A skill's path; empty for a heading.
        AddedSourceRole,                           ///< The row's source, if the user added it.
    };

    LibraryModel(Workbench &workbench, QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    void setSearch(const QString &query);

    /// Folds or unfolds the skills below a heading.
    void toggleHeading(const QModelIndex &heading);

    QModelIndex indexOf(const QString &path) const;

private:
    struct Row
    {
        LibrarySource source;
        const CatalogEntry *entry = nullptr; ///< Null for a heading.
        qsizetype count = 0;                 ///< The number of skills under a heading.
        std::pair<int, double> relevance;    ///< Literal match rank, then search score.
    };

    void rebuild();
    bool isFolded(const LibrarySource &source) const;
    QVariant headingData(const Row &row, int role) const;
    QVariant skillData(const CatalogEntry &entry, int role) const;

    const Library &m_library;
    const Router &m_router;
    const CircuitBreaker &m_breaker;
    const OpenSkills &m_skills;
    const RepositoryMonitor &m_repositories;
    Catalog m_catalog; ///< What the rows point into.
    QList<Row> m_rows;
    QString m_query;
    QHash<QString, bool> m_folded; ///< By source, where the user has chosen.
};

} // namespace sw::ui
