#pragma once

#include "core/llm/provider.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace sw::ui {

class TextEdit;

/// Advanced provider options: headers, proxy, idle timeout, prices and tool support.
class ProviderOptions final : public QWidget
{
    Q_OBJECT

public:
    ProviderOptions();

    void showOptions(const Provider &provider);

    /// Shows the prices of one model.
    void showPrices(const ModelFacts &facts);
    bool hasTypedPrices() const;

    /// Returns `provider` with the fields' values. The prices apply to its default model.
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
