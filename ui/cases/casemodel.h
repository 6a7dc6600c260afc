#pragma once

#include "core/cases/casefile.h"
#include "core/cases/casetable.h"
#include "ui/cases/tabledocument.h"
#include "ui/workbench/openskills.h"

#include <QAbstractTableModel>

namespace sw::ui {

/// The open skill's cases. Every change is saved at once, and can be undone.
class CaseModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// After those of CaseColumn, with extrasText().
    static constexpr int extrasColumn = int(CaseColumn::Files) + 1;

    CaseModel(OpenSkills &skills, QObject *parent);

    /// An error if the file cannot be read.
    const Result<CaseFile> &file() const { return m_file; }
    QList<TestCase> cases() const { return m_file ? m_file->cases() : QList<TestCase>(); }
    void reload();
    /// A malformed case, or one of another tool's, is edited in its file.
    bool isEditable(qsizetype row) const;

    [[nodiscard]] Result<> add(const QList<TestCase> &added);
    [[nodiscard]] Result<> replace(qsizetype row, const TestCase &changed);
    [[nodiscard]] Result<> remove(const QList<qsizetype> &rows);
    /// Takes off the mark of a model-written case.
    [[nodiscard]] Result<> accept(const QList<qsizetype> &rows);
    bool canUndo() const { return m_document.canUndo(); }
    [[nodiscard]] Result<> undo();

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void changed();
    void editRefused(const QModelIndex &index, const QString &text, const QString &reason);

private:
    Result<> change(const std::function<QString(const CaseFile &)> &newText);
    Result<CaseFile> read(const SkillInfo &skill) const;
    void show(const Result<CaseFile> &file);

    OpenSkills &m_skills;
    Result<CaseFile> m_file;
    TableDocument m_document;
};

} // namespace sw::ui
