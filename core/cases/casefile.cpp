#include "core/cases/casefile.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/cases/criteria.h"

#include <QDir>
#include <QJsonArray>

namespace sw {
namespace {

// The first spelling of each is ours.
const QStringList skillKeys = {"skill_name", "skill"};
const QStringList describingKeys = {"version", "description"};

/// Such as "“a”, “b” and 3 more".
QString listOfCases(const QStringList &titles)
{
    constexpr qsizetype mostNamed = 8;
    const QString named = u'“' + titles.mid(0, mostNamed).join("”, “") + u'”';
    return titles.size() > mostNamed
               ? Tr::tr("%1 and %2 more").arg(named, QString::number(titles.size() - mostNamed))
               : named;
}

/// A sentence for each key or other thing that is not honoured, with the cases that have it.
QStringList limitationsOf(const QList<TestCase> &cases)
{
    QMap<QString, QStringList> titles;
    for (const TestCase &test : cases) {
        if (test.limitations.isEmpty() && test.unusedKeys.isEmpty())
            continue;
        const QString id = formatValue(test.id);
        const QString title =
            abridged(test.name.isEmpty() && test.id.isString() ? id : test.title(), 50);
        for (const QString &key : test.unusedKeys)
            titles[Tr::tr("The key %1 is not used.").arg(firstCodePoints(key, 60))].append(title);
        for (const QString &limitation : test.limitations)
            titles[limitation].append(title);
    }
    QStringList sentences;
    for (const auto [sentence, affected] : titles.asKeyValueRange())
        sentences.append(affected.size() == cases.size() && cases.size() > 1
                             ? Tr::tr("In every case: %1").arg(sentence)
                             : Tr::tr("In %1: %2").arg(listOfCases(affected), sentence));
    return sentences;
}

} // namespace

QString casesPathOf(const SkillInfo &skill)
{
    return skill.form == SkillForm::Loose ? looseCasesPath(skill.path)
                                          : skill.folder() + "/evals/evals.json";
}

QString looseCasesPath(const QString &skillPath)
{
    const QFileInfo file(skillPath);
    return file.dir().filePath(file.completeBaseName() + ".evals.json");
}

Result<CaseFile> CaseFile::readAs(const SkillInfo &skill, const std::optional<QString> &draft)
{
    const QString empty =
        "{\n  " + jsonMember("skill_name", skill.name, {}) + ",\n  \"evals\": []\n}\n";
    CaseFile file;
    file.m_skillNames = namesInCasesOf(skill);
    file.m_foreign = ForeignCases::of(skill);
    return file.load(casesPathOf(skill), empty).and_then([&] {
        return file.withText(draft.value_or(file.text()));
    });
}

Result<CaseFile> CaseFile::readWithDraft(const Skill &skill)
{
    return readAs(skill, skill.unsavedText(casesPathOf(skill)));
}

Error CaseFile::errorIn(const TestCase &test, const QString &message) const
{
    return {u"%1:%2: %3"_s.arg(test.source.isEmpty() ? path() : test.source,
                               QString::number(test.line), message),
            "cases", test.line};
}

QStringList CaseFile::remarks(bool isForFlow, const QList<TestCase> &cases) const
{
    QStringList sentences = limitationsOf(cases) + m_foreign.remarks;
    QStringList beside = head().keys();
    beside.removeIf([this](const QString &key) {
        return skillKeys.contains(key) || describingKeys.contains(key) || !isGiven(head()[key]);
    });
    if (!beside.isEmpty())
        sentences.append(
            Tr::tr("These keys beside the cases are not used: %1.").arg(beside.join(", ")));
    if (!modelWritten().isEmpty())
        sentences.append(Tr::tr("Cases that a model wrote, and that you have not accepted: %L1.")
                             .arg(modelWritten().size()));
    if (const qsizetype negative = std::ranges::count_if(m_cases, &TestCase::isNegative);
        negative > 0 && isForFlow)
        sentences.append(Tr::tr("Cases that should not trigger the skill: %L1. They "
                                "are left out, since a flow always runs its skills.")
                             .arg(negative));
    return sentences;
}

QString CaseFile::withAdded(const QList<TestCase> &cases) const
{
    QList<CaseFields> fields;
    for (const TestCase &test : cases)
        fields.append(fieldsOf(test));
    return withAddedFields(fields);
}

QString CaseFile::withAddedFields(const QList<CaseFields> &cases) const
{
    qint64 id = 0;
    for (const TestCase &test : m_cases)
        id = std::max<qint64>(id, formatValue(test.id).toInt());
    const JsonContainer layout = list();
    const QString inner = layout.indent() + "  ";
    QStringList items = layout.partTexts();
    for (const CaseFields &fields : cases) {
        QStringList members;
        const bool isCopied = fields.value(0).first == "id";
        if (!isCopied)
            members.append(jsonMember("id", ++id, inner));
        for (const auto &[key, value] : fields) {
            // In another tool's case, null or an empty list may mean something.
            if (isCopied ? !value.isUndefined() : isGiven(value))
                members.append(jsonMember(key, value, inner));
        }
        items.append(objectText(members, layout.indent()));
    }
    return layout.withParts(items).appliedTo(listText());
}

QString CaseFile::withChanged(qsizetype index, const TestCase &changed) const
{
    const TextRange range = list().parts().at(index).whole;
    const QJsonValue old = parseExactJson(range.in(listText()).toUtf8()).value_or(QJsonValue());
    const JsonContainer object(listText(), range.start);
    const CaseFields before = fieldsOf(m_cases.at(index), old);
    QStringList members = object.partTexts();
    for (const auto &field : fieldsOf(changed, old)) {
        if (before.contains(field))
            continue;
        const auto &[key, value] = field;
        const QString member =
            value.isUndefined() ? QString() : jsonMember(key, value, object.indent());
        for (qsizetype i = 0; i < object.parts().size(); ++i) {
            if (object.parts()[i].key == key)
                members[i] = member;
        }
        if (old[key].isUndefined() && isGiven(value))
            members.append(member);
    }
    members.removeAll(QString());
    return object.withParts(members).appliedTo(listText());
}

Result<CaseFile> CaseFile::save(const QString &text) const
{
    return withText(text).and_then(
        [](CaseFile changed) { return changed.store().map([&] { return changed; }); });
}

Result<CaseFile> CaseFile::withText(const QString &text) const
{
    CaseFile file = *this;
    file.m_cases.clear();
    const auto add = [&](const QJsonValue &item, int line) {
        // A skill that was renamed or copied still has its old name here.
        QStringList names = m_skillNames;
        for (const QString &key : skillKeys)
            names.append(file.head()[key].toString());
        TestCase &test = file.m_cases.emplace_back(caseOrProblem(item, names));
        test.line = line;
        m_foreign.applySettingsTo(test);
        return Result<>();
    };
    return file.parse(text, caseListKeys(), add, isSingleCase).map([&] {
        file.m_cases += m_foreign.cases;
        return std::move(file);
    });
}

} // namespace sw
