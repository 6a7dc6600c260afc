#pragma once

#include <QStackedWidget>

class QLabel;

namespace sw::ui {

class FileDocument;
class FindBar;
class SourceEditor;

/// One of a skill's other files: text to edit, a picture, or the reason why it cannot be shown.
class FileView final : public QStackedWidget
{
    Q_OBJECT

public:
    FileView();

    SourceEditor *const editor;
    FindBar *const findBar;

    void showFile(FileDocument *file, bool isReadOnly);

private:
    void showContents(const FileDocument *file);

    QLabel *m_picture;
    QLabel *m_message;
    QMetaObject::Connection m_reloads;
};

} // namespace sw::ui
