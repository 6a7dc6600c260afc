#pragma once

#include "core/run/steprecord.h"

#include <QAbstractButton>

namespace sw::ui {

/// A step in the graph, or the flow's message or answer.
class StepCard final : public QAbstractButton
{
    Q_OBJECT

public:
    struct Contents
    {
        QString title;
        QString detail; ///< Empty for the message and the answer, which are smaller.
        bool hasProblem = false;
        std::optional<StepRecord> record;
        bool isOutdated = false; ///< The record is from before the flow was changed.
    };

    StepCard(const QString &id, QWidget *parent);

    const QString id;

    void showContents(const Contents &contents);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::pair<QString, QColor> status() const;

    Contents m_contents;
};

} // namespace sw::ui
