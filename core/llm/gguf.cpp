#include "core/llm/gguf.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QtEndian>

namespace sw {
namespace {

/// Walks the keys and values at the head of a GGUF file. Past the end, everything reads as empty.
class GgufReader final
{
public:
    explicit GgufReader(QByteArrayView bytes)
        : m_rest(bytes)
    {
    }

    QByteArrayView textOf(QByteArrayView wantedKey)
    {
        take(16); // The magic, the version and the number of tensors.
        for (auto left = number<quint64>(); left > 0 && !m_rest.isEmpty(); --left) {
            const QByteArrayView key = text();
            const auto type = number<quint32>();
            if (key == wantedKey && type == textType)
                return text();
            if (type == arrayType) {
                const auto itemType = number<quint32>();
                skip(itemType, number<quint64>());
            } else {
                skip(type, 1);
            }
        }
        return {};
    }

private:
    static constexpr quint32 textType = 8;
    static constexpr quint32 arrayType = 9;

    QByteArrayView take(quint64 size)
    {
        if (size > quint64(m_rest.size())) {
            m_rest = {};
            return {};
        }
        const QByteArrayView taken = m_rest.first(qsizetype(size));
        m_rest = m_rest.sliced(qsizetype(size));
        return taken;
    }

    template<typename Number>
    Number number()
    {
        const QByteArrayView bytes = take(sizeof(Number));
        return bytes.isEmpty() ? 0 : qFromLittleEndian<Number>(bytes.data());
    }

    QByteArrayView text() { return take(number<quint64>()); }

    void skip(quint32 type, quint64 count)
    {
        static const QList<quint64> sizeByType = {1, 1, 2, 2, 4, 4, 4, 1, 0, 0, 8, 8, 8};
        if (type == textType) {
            for (; count > 0 && !m_rest.isEmpty(); --count)
                text();
        } else if (const quint64 size = sizeByType.value(type); size > 0) {
            take(size * count);
        } else {
            m_rest = {};
        }
    }

    QByteArrayView m_rest;
};

} // namespace

Result<> checkModelFile(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("The model file %1 is missing or cannot be read.").arg(path));
    if (file.read(4) != "GGUF")
        return fail(Tr::tr("%1 is not a model in the GGUF format.").arg(path));
    return {};
}

QString chatTemplateOf(const QString &modelFile)
{
    QFile file(modelFile);
    const uchar *bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!bytes)
        return {};
    return QString::fromUtf8(GgufReader({bytes, file.size()}).textOf("tokenizer.chat_template"));
}

} // namespace sw
