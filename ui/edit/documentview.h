#pragma once

#include "core/base/latestjob.h"
#include "ui/documents/filedocument.h"
#include "ui/workbench/workbench.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QStackedWidget;

namespace sw::ui {

class Editor;
class FindBar;
class SourceEditor;
class VisualEditor;

/// One file of a skill: formatted, as source, as a picture, or the reason why it cannot be shown.
class DocumentView final : public QFrame
{
    Q_OBJECT

public:
    /// `name` starts the names of its editors.
    DocumentView(Workbench &workbench, const QString &name);
    ~DocumentView() override;

    VisualEditor *const visual;
    SourceEditor *const source;
    FindBar *const findBar;

    /// Only Markdown is shown formatted. The selection survives a change of view.
    void showFile(FileDocument *file, bool prefersVisual);
    FileDocument *file() const { return m_file; }
    bool canBeVisual() const;
    bool isVisual() const;
    Editor &editor() const;
    void setZoom(qreal factor);

signals:
    void caretMoved();
    void scrolledTo(int line);

private:
    struct Comparison
    {
        std::optional<QString> committed;
        LineChanges changes;
    };

    void showContents();
    void showValues();
    void compareWithCommit(bool rereads);

    Workbench &m_workbench;
    QPointer<FileDocument> m_file;
    bool m_prefersVisual = false;
    QStackedWidget *m_pages;
    QLabel *m_picture;
    QLabel *m_message;
    std::optional<QString> m_committed;
    bool m_isCommittedStale = true;
    Delay m_comparePause;
    LatestJob<Comparison> m_compare;
};

} // namespace sw::ui
