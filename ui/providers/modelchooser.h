#pragma once

#include "core/llm/provider.h"
#include "core/services/services.h"
#include "ui/widgets/notice.h"

#include <QWidget>

namespace sw::ui {

/// Offers three ways to get a model: a running server, an API key, or a model on this computer. A
/// server or a model file that the user chooses becomes the default provider.
class ModelChooser final : public QWidget
{
    Q_OBJECT

public:
    explicit ModelChooser(Services &services);

    /// Shows a chooser in a dialog of its own.
    static void openIn(Services &services, QWidget *parent);

    static Notice::Remedy remedy(Services &services, QWidget *parent);

    /// Like Notice::report(), but adds remedy() if the error is a missing provider.
    static void report(Notice &notice, const Result<> &outcome, Services &services);

signals:
    void chosen();

private:
    QWidget *makeKeyCard();
    void adopt(const Result<Provider> &provider);

    Providers &m_providers;
    Notice *m_notice;
};

} // namespace sw::ui
