#pragma once

#include <QWidget>

namespace sw::ui {

/// The files that the user has picked, as removable chips. Hidden while empty.
class FileChips final : public QWidget
{
    Q_OBJECT

public:
    FileChips();

    const QStringList &paths() const { return m_paths; }
    void askForFile();

private:
    void showPaths();

    QStringList m_paths;
};

} // namespace sw::ui
