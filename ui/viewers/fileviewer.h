#pragma once

#include "ui/viewers/lazyfile.h"

#include <QWidget>

class QBoxLayout;

namespace sw::ui {

class Notice;

/// One file under its name, with a button that saves it. It is loaded when it is first painted, so
/// one that is out of sight costs little.
class FileViewer final : public QWidget
{
    Q_OBJECT

public:
    /// With a `reference`, it also shows how the file differs from that one.
    explicit FileViewer(std::shared_ptr<LazyFile> file, std::shared_ptr<LazyFile> reference = {});

    /// Puts a widget, such as a chip, after the name.
    void addBadge(QWidget *badge);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void load();
    void showPreview(const Result<Preview> &preview, const Preview &reference);
    void askToSave();
    void openInBrowser();

    const std::shared_ptr<LazyFile> m_file;
    const std::shared_ptr<LazyFile> m_reference;
    QBoxLayout *m_head;
    QBoxLayout *m_body;
    Notice *m_notice;
    bool m_isWanted = false;
};

} // namespace sw::ui
