#pragma once

#include "core/assist/suggestion.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace sw::ui {

class FileDocument;
class Notice;
class OpenSkills;

/// The changes of one answer of the assistant. Each is marked in its file's margin, and accepting
/// it changes the draft as one step of the undo history.
class SuggestionList final : public QWidget
{
    Q_OBJECT

public:
    SuggestionList(OpenSkills &skills, QString skillPath, const QList<Suggestion> &suggestions);

    /// Rejects those that are still open.
    void withdraw();

private:
    struct Card
    {
        Suggestion suggestion;
        QWidget *buttons = nullptr;
        QLabel *outcome = nullptr;
        bool isOpen = true;
    };

    QWidget *makeCard(qsizetype index);
    QString pathOf(const Suggestion &suggestion) const;
    FileDocument *reveal(const Suggestion &suggestion);
    Result<> apply(const Suggestion &suggestion, bool joinsLastStep);
    /// Returns whether it changed the file.
    bool accept(qsizetype index, bool joinsLastStep = false);
    void settle(qsizetype index, const QString &outcome);
    void markFiles();

    OpenSkills &m_skills;
    const QString m_skillPath;
    QList<Card> m_cards;
    Notice *m_notice;
    QPushButton *m_acceptAll;
};

} // namespace sw::ui
