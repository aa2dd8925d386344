#include "agent-dll/census/search.h"
#include "agent-dll/link/call.h"
#include "agent-dll/references/reference_codec.h"
#include "agent-dll/text/name_list.h"
#include "agent-dll/text/text.h"
#include "agent-dll/values/member_path.h"
#include "agent-dll/values/scalar.h"
#include "protocol/decimal.h"
#include "protocol/handshake.h"
#include "protocol/state/system.h"
#include "protocol/tools/catalog.h"
#include "protocol/tools/paging.h"
#include "protocol/transport/hmac.h"

#include <QMessageAuthenticationCode>
#include <QTest>

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include <bit>

using namespace playscope;
using namespace playscope::agent;

namespace {

std::string wordOf(std::string letters, std::size_t maxLength)
{
    return *rc::gen::container<std::string>(*rc::gen::inRange<std::size_t>(0, maxLength + 1),
                                            rc::gen::elementOf(std::move(letters)));
}

/// Any parents at all: missing ones and loops too, as a census over many frames can have.
Snapshot randomSnapshot(std::size_t count)
{
    CensusRecords census{.facts = {.scenes = {{}}, .tags = {"Untagged"}, .signatures = {{}}}, .names = {{}}};
    for (std::size_t index = 0; index < count; ++index) {
        const std::u16string name = toUtf16(wordOf("aAb/", 3));
        census.names.back() += name;
        census.records.push_back({.id = static_cast<InstanceId>(1000 + index),
                                  .transform = index + 1,
                                  .parent = *rc::gen::inRange<std::uintptr_t>(0, count + 2),
                                  .position = static_cast<std::uint32_t>(index),
                                  .nameLength = static_cast<std::uint16_t>(name.size()),
                                  .scene = 0,
                                  .activeSelf = true});
    }
    return Snapshot(std::move(census));
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=20270102 max_success=300"); }

    void aCallThatHasSucceededDoesNotFailWhileItsAnswerWaits()
    {
        std::optional<bool> hasSucceeded;
        Call call({*findTool("invoke_method")},
                  [&hasSucceeded](Call&, const Result<void>& outcome) { hasSucceeded = outcome.has_value(); });
        call.answerLater = [] {};
        call.finish({});
        QVERIFY(!hasSucceeded.has_value());
        call.answer(fail(ErrorCode::BridgeStopped, "The link has closed."));
        QVERIFY(hasSucceeded == true);
    }

    void anyUtf16BecomesWellFormedAndIsExactUnlessFlagged()
    {
        QVERIFY(rc::check([] {
            const auto units = *rc::gen::container<std::u16string>(
                rc::gen::element<char16_t>(u'a', 0, 0xE9, 0x65E5, 0xD83D, 0xDE00, 0xFFFF));
            std::string text;
            const bool isExact = appendUtf8(text, units);
            RC_ASSERT(isExact == QString::fromStdU16String(units).isValidUtf16());
            RC_ASSERT(isExact == (toUtf16(text) == units));
            RC_ASSERT(toUtf16(text).size() == units.size());

            const auto limit = *rc::gen::inRange<std::size_t>(0, text.size() + 1);
            std::string ignored;
            RC_ASSERT(!isExact || appendUtf8(ignored, prefixOf(units, limit)));
            RC_ASSERT(QByteArray::fromStdString(abbreviated(text, limit)).isValidUtf8());
        }));
    }

    void everyFloatSurvivesAClientThatHasOnlyDoubles()
    {
        Type single;
        single.storage = Storage::Float;
        single.size = sizeof(float);
        const auto survives = [&](std::uint32_t bits) {
            const Json sent =
                Json::parse(playscope::toText(numberToJson(single, reinterpret_cast<const std::byte*>(&bits))));
            std::uint32_t back = 0;
            return storeNumber(single, reinterpret_cast<std::byte*>(&back), sent) &&
                   (back == bits || (std::isnan(std::bit_cast<float>(bits)) && std::isnan(std::bit_cast<float>(back))));
        };
        QVERIFY(rc::check([&] { RC_ASSERT(survives(*rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()))); }));
        // Its shortest digits, read as a double, round to its neighbour.
        QVERIFY(survives(0x15AE43FD));
    }

    void everyDecimalSurvivesItsText()
    {
        QVERIFY(rc::check([](std::uint32_t high, std::uint32_t middle, std::uint32_t low, bool isNegative) {
            const Decimal decimal{(*rc::gen::inRange(0U, 29U) << 16) | (isNegative ? 1U << 31 : 0), high, low, middle};
            const std::optional<Decimal> back = parseDecimal(playscope::toText(decimal));
            RC_ASSERT(back && std::memcmp(&*back, &decimal, sizeof(Decimal)) == 0);
        }));
    }

    void aMemberPathIsItsStepsOrAnError()
    {
        QVERIFY(rc::check([] {
            const std::string path = wordOf("ab.[]\"\\<>,1", 12);
            const auto steps = parseMemberPath(path);
            std::string joined;
            for (const PathStep& step : steps.value_or(std::vector<PathStep>()))
                joined = joinPaths(joined, step.text);
            RC_ASSERT((steps ? joined == path : steps.error().code == ErrorCode::InvalidArguments));
        }));
    }

    void aReferenceDecodesToItsTokenForItsOwnTargetAlone()
    {
        QVERIFY(rc::check([](std::int64_t id) {
            const std::string reference = ReferenceCodec("0a1b2c3d").encodeEngineObject(id);
            RC_ASSERT(ReferenceCodec("0a1b2c3d").decode(reference)->number == static_cast<std::uint64_t>(id));
            RC_ASSERT(!ReferenceCodec("0a1b2c3e").decode(reference));
            RC_ASSERT(!ReferenceCodec("0a1b2c3d")
                           .decode(reference.substr(0, *rc::gen::inRange<std::size_t>(0, reference.size()))));
        }));
    }

    void aSearchFindsWhatALookAtEachPathWould()
    {
        QVERIFY(rc::check([] {
            const auto count = *rc::gen::inRange<std::size_t>(1, 30);
            const Snapshot snapshot = randomSnapshot(count);
            RC_ASSERT(snapshot.nodes().size() == count);
            const std::string query = wordOf("aBb/", 4);
            std::vector<Snapshot::Index> expected;
            for (Snapshot::Index index = 0; index < count; ++index) {
                const std::string path = snapshot.pathOf(index);
                if (holdsFolded("/" + path, folded(query)))
                    expected.push_back(index);
                RC_ASSERT(path.starts_with("…") || std::ranges::count(snapshot.findByPath(path), index) == 1);
            }
            std::vector<Snapshot::Index> found = search(snapshot, query, false);
            std::ranges::sort(found);
            RC_ASSERT(found == expected);
        }));
    }

    void aNameListFindsWhatALookAtEachNameWould()
    {
        QVERIFY(rc::check([] {
            NameList names;
            const std::string query = wordOf("ab", 3);
            std::vector<std::pair<std::size_t, std::size_t>> expected;
            for (std::size_t index = 0; index < 20; ++index) {
                const std::string name = wordOf("aAb", 4);
                names.add(name);
                if (const std::size_t position = folded(name).find(query); position != std::string::npos)
                    expected.emplace_back(index, position);
            }
            names.finish();
            std::vector<std::pair<std::size_t, std::size_t>> found;
            names.forEachWith(query,
                              [&](std::size_t index, std::size_t position) { found.emplace_back(index, position); });
            RC_ASSERT(found == expected);
        }));
    }

    void aPageThatIsCutFitsAndSaysWhereTheNextStarts()
    {
        QVERIFY(rc::check([] {
            const Json fields(*rc::gen::inRange<std::size_t>(0, 30),
                              std::string(*rc::gen::inRange<std::size_t>(0, 900), '"'));
            Json page{{"fields", fields}, {"properties", Json(20, std::string(700, 'x'))}, {"truncated", false}};
            const Result<std::string> text = fitIntoReply(page, 7);
            const std::size_t kept = page["fields"].size() + page["properties"].size();
            RC_ASSERT(text && text->size() + playscope::toText(*text).size() <= kMaxReplyBytes + 2);
            RC_ASSERT(page["properties"].empty() || page["fields"] == fields);
            RC_ASSERT(page["truncated"] == (kept < fields.size() + 20) &&
                      page.value("next_offset", 7 + kept) == 7 + kept);
        }));
    }

    void ourHmacIsTheStandardOne()
    {
        QVERIFY(rc::check([](const std::string& key, const std::string& message) {
            RC_ASSERT(hmacSha256(key, message) == QMessageAuthenticationCode::hash(QByteArray::fromStdString(message),
                                                                                   QByteArray::fromStdString(key),
                                                                                   QCryptographicHash::Sha256)
                                                      .toStdString());
        }));
    }

    void aHandshakeEndsOnlyBetweenTwoWhoHaveTheSecretAndThePort()
    {
        const auto outcome = [](const Endpoint& clients, bool echoes) {
            Handshake server(Handshake::Role::Server, {1, 5000, "secret"}, hmacSha256);
            Handshake client(Handshake::Role::Client, clients, hmacSha256);
            const std::string challenge = *server.receive(client.greeting());
            const Result<std::string> proof = client.receive(challenge);
            std::ignore =
                server.receive(echoes ? "proof" + challenge.substr(challenge.rfind(' ')) : proof.value_or("proof "));
            return std::pair(client.done(), server.done());
        };
        QCOMPARE(outcome({1, 5000, "secret"}, false), std::pair(true, true));
        QCOMPARE(outcome({1, 5000, "guess"}, false), std::pair(false, false));
        QCOMPARE(outcome({1, 5001, "secret"}, false), std::pair(false, false));
        QCOMPARE(outcome({1, 5000, "guess"}, true), std::pair(false, false));
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "properties_test.moc"
