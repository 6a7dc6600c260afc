#pragma once

#include "core/llm/codec.h"

#include <QMap>

namespace sw {

/// Anthropic's Messages protocol.
class Anthropic final : public Codec
{
public:
    QString path() const override { return "/messages"; }
    QJsonObject requestBody(const ChatRequest &request, const Endpoint &endpoint) override;
    Message reply() const override;

protected:
    Result<ChatDelta> readEvent(const QJsonValue &event) override;

private:
    struct Block
    {
        QJsonObject start;
        QString text; ///< Text, thinking or tool input, by the block's type.
        QString signature;
    };

    void startBlock(qint64 index, const QJsonObject &start, ChatDelta &delta);
    void extendBlock(Block &block, const QJsonValue &part, ChatDelta &delta);
    void readEnd(const QJsonValue &reason, const QJsonValue &usage, ChatDelta &delta);

    QMap<qint64, Block> m_blocks;
    QHash<QString, qint64> m_counts; ///< Token counts. Each report replaces the last.
};

} // namespace sw
