#include "core/markdown/spelling.h"

#include "core/base/tr.h"

#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>

#include <hunspell.hxx>

namespace sw::md {

std::shared_ptr<Spelling> Spelling::load(const QStringList &locales, const QString &ownWordsFile)
{
    for (const QString &locale : locales) {
        const QString words = QStandardPaths::locate(QStandardPaths::GenericDataLocation,
                                                     "hunspell/" + locale + ".dic");
        if (!words.isEmpty())
            return std::make_shared<Spelling>(words.chopped(4), ownWordsFile);
    }
    return nullptr;
}

Spelling::Spelling(const QString &dictionary, QString ownWordsFile)
    : m_hunspell(std::make_unique<Hunspell>(QFile::encodeName(dictionary + ".aff").constData(),
                                            QFile::encodeName(dictionary + ".dic").constData()))
    , m_isUtf8(m_hunspell->get_dict_encoding() == "UTF-8")
    , m_ownWordsFile(std::move(ownWordsFile))
{
    if (QFile file(m_ownWordsFile); file.open(QIODevice::ReadOnly)) {
        for (const QString &word :
             QString::fromUtf8(file.readAll()).simplified().split(u' ', Qt::SkipEmptyParts))
            m_hunspell->add(encoded(word));
    }
}

Spelling::~Spelling() = default;

QList<TextRange> Spelling::faultsIn(const QString &text) const
{
    static const QRegularExpression word(
        uR"((?<![\p{Latin}\d_./\\@$<{'’-])(?=\p{Latin})\p{L}(?:(?=\p{Latin})\p{Ll}){2,40}+(?:['’][a-z]+)?+(?![\p{Latin}\d_/\\@>}=(]|[.:-]\w))"_s);
    QList<TextRange> faults;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        if (!m_hunspell->spell(encoded(match.captured())))
            faults.append({match.capturedStart(), match.capturedLength()});
    }
    return faults;
}

QStringList Spelling::suggestionsFor(const QString &word) const
{
    QStringList suggestions;
    for (const std::string &each : m_hunspell->suggest(encoded(word)))
        suggestions.append(m_isUtf8 ? QString::fromUtf8(each) : QString::fromLatin1(each));
    return suggestions;
}

bool Spelling::learn(const QString &word)
{
    m_hunspell->add(encoded(word));
    QFile file(m_ownWordsFile);
    return file.open(QIODevice::Append) && file.write(word.toUtf8() + '\n') > 0 && file.flush();
}

std::string Spelling::encoded(const QString &word) const
{
    const QString plain = QString(word).replace(u'’', u'\'');
    return (m_isUtf8 ? plain.toUtf8() : plain.toLatin1()).toStdString();
}

} // namespace sw::md
