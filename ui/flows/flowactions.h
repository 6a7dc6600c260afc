#pragma once

#include "ui/flows/flowdocument.h"
#include "ui/workbench/workbench.h"

class QAction;
class QMenu;

namespace sw::ui {

class FlowGraph;

/// What the user can do to the open flow's file, and to its steps.
class FlowActions final : public QObject
{
    Q_OBJECT

public:
    FlowActions(Workbench &workbench, FlowDocument &document, FlowGraph &graph, QWidget *anchor);

    QAction *const create;
    QAction *const duplicate;
    QAction *const rename;
    QAction *const move;
    QAction *const reveal;
    QAction *const trash;
    QAction *const addSkill;
    QAction *const addScript;
    QAction *const addReview;
    QAction *const addInput;
    QAction *const removeInput;
    QAction *const removeStep;
    QAction *const undo;
    QAction *const redo;

    QList<QAction *> fileActions() const { return {duplicate, rename, move, reveal, trash}; }
    QList<QAction *> addStepActions() const { return {addSkill, addScript, addReview}; }
    QList<QAction *> stepActions() const { return {addInput, removeInput, removeStep}; }

signals:
    /// Pending edits in the step form must be applied now.
    void aboutToChange();
    void applied(const sw::Result<> &outcome);
    void stepAdded();

private:
    QAction *make(const QString &text, const QString &name, const std::function<void()> &perform);
    void change(const FlowDocument::Change &apply);
    void askForName(const QString &title, const QString &action, const QString &name,
                    const std::function<Result<>(const QString &)> &apply);
    void askToCreate(const QString &title, const QString &action, const QString &name,
                     const QString &text);
    void confirmTrash();
    void add(const FlowStep &step, bool asReview);
    void pickInput(bool connects);
    void updateEnabled();

    Workbench &m_workbench;
    FlowDocument &m_document;
    FlowGraph &m_graph;
    QWidget *m_anchor;
};

} // namespace sw::ui
