#pragma once

#include "core/eval/triggerreport.h"
#include "ui/cases/tabledocument.h"

#include <QAbstractTableModel>

namespace sw::ui {

class Workbench;

/// The open skill's trigger cases beside their latest results. Each change is saved at once.
class TriggerModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Request, ShouldTrigger, Right, TakenBy, Diagnosis, ColumnCount };

    TriggerModel(Workbench &workbench, QObject *parent);

    const Result<TriggerFile> &file() const { return m_file; }
    /// Those of the file, and then those among the test cases, which are changed there.
    const QList<TriggerCase> &cases() const { return m_cases; }
    bool isOwn(qsizetype row) const { return m_file && row < m_file->cases().size(); }
    void reload();

    const TriggerReport &report() const { return m_report; }
    void setReport(const TriggerReport &report);

    /// The result has no trials if that case has not been run.
    TriggerResult resultAt(int row) const;

    /// If a request is already a case, only its expectation is updated.
    [[nodiscard]] Result<> add(const QList<TriggerCase> &added);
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
    void failed(const QString &message);

private:
    Result<> change(const QString &text);
    Result<TriggerFile> read(const SkillInfo &skill) const;
    void showChange(const Result<TriggerFile> &file);
    void setFile(const Result<TriggerFile> &file);
    QList<TriggerCase> allCasesWith(const Result<TriggerFile> &file) const;

    Workbench &m_workbench;
    Result<TriggerFile> m_file;
    QList<TriggerCase> m_cases;
    TableDocument m_document;
    TriggerReport m_report;
};

} // namespace sw::ui
