#pragma once

#include "core/sandbox/missingpackage.h"

#include <QWidget>

namespace sw {
struct Run;
}

namespace sw::ui {

class Notice;
class Workbench;

/// Offers to install the packages whose import failed. Hidden while there is nothing to offer.
class PackageOffer final : public QWidget
{
    Q_OBJECT

public:
    explicit PackageOffer(Workbench &workbench);

    /// Reads every tool result, so call it when a run has ended and not while it streams.
    void showFor(const Run &run);
    void showPackages(const QList<MissingPackage> &packages);

protected:
    bool event(QEvent *event) override;

private:
    void install(const MissingPackage &package);

    Workbench &m_workbench;
    Notice *m_notice;
    QList<MissingPackage> m_packages;
};

} // namespace sw::ui
