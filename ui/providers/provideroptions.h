#pragma once

#include "core/llm/provider.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace sw::ui {

class TextEdit;

/// What few providers need: headers, a proxy, patience, prices, and doing without tools.
class ProviderOptions final : public QWidget
{
    Q_OBJECT

public:
    ProviderOptions();

    void showOptions(const Provider &provider);

    /// The prices are those of one model.
    void showPrices(const ModelFacts &facts);
    bool hasTypedPrices() const;

    /// `provider` with what the fields say. The prices go to its default model.
    Result<Provider> applyTo(Provider provider) const;

signals:
    void edited();

private:
    TextEdit *m_headers;
    QLineEdit *m_proxy;
    QLineEdit *m_idleSeconds;
    QLineEdit *m_inputPrice;
    QLineEdit *m_cachedPrice;
    QLineEdit *m_outputPrice;
    QCheckBox *m_callsTools;
};

} // namespace sw::ui
