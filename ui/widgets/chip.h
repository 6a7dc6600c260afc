#pragma once

#include <QAbstractButton>

namespace sw::ui {

/// A small rounded label that can also be a button, a toggle, or something to remove.
class Chip final : public QAbstractButton
{
    Q_OBJECT

public:
    enum class Tone { Neutral, Accent, Success, Warning, Error };

    explicit Chip(const QString &label, Tone tone = Tone::Neutral);

    /// Makes a display-only chip, which takes no focus.
    static Chip *makeTag(const QString &label, Tone tone = Tone::Neutral);

    /// Adds a cross. A click on it, or the Delete key, emits removeRequested().
    void makeRemovable();

    QSize sizeHint() const override;

signals:
    void removeRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString shownText() const;
    QRect crossRect() const;

    const QString m_label;
    const Tone m_tone;
    bool m_isRemovable = false;
};

} // namespace sw::ui
