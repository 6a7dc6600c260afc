#pragma once

#include "core/run/attachment.h"
#include "core/run/setup.h"

#include <QFrame>

class QSettings;

namespace sw::ui {

/// What the window needs of each of its pages.
class Page : public QFrame
{
    Q_OBJECT

public:
    /// In the order of their menu. A null one is a separator.
    virtual QList<QAction *> commands() const = 0;

    virtual QString statusText() const = 0;

    /// Stops whatever the page runs.
    virtual void stop() {}

    /// What is open on the page, from one start to the next.
    virtual void storeWork(QSettings &) const {}
    virtual void restoreWork(const QSettings &) {}

signals:
    void statusChanged();
    void compareRequested(const QList<sw::Setup> &setups, const sw::Question &question);

    /// The user wants to mend this file of the open skill.
    void sourceRequested(const QString &path);
};

} // namespace sw::ui
