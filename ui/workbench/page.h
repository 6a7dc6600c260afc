#pragma once

#include "core/run/attachment.h"
#include "core/run/setup.h"

#include <QFrame>

class QSettings;

namespace sw::ui {

/// The base class of the main window's pages.
class Page : public QFrame
{
    Q_OBJECT

public:
    /// In menu order. A null action is a separator.
    virtual QList<QAction *> commands() const = 0;

    virtual QString statusText() const = 0;

    /// Stops whatever the page runs.
    virtual void stop() {}

    /// Saves and restores what is open on the page across restarts.
    virtual void storeWork(QSettings &) const {}
    virtual void restoreWork(const QSettings &) {}

signals:
    void statusChanged();
    void compareRequested(const QList<sw::Setup> &setups, const sw::Question &question);

    /// The user wants to fix this file of the open skill in the editor.
    void sourceRequested(const QString &path);
};

} // namespace sw::ui
