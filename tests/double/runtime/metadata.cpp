#include "tests/double/runtime/metadata.h"

#include "tests/double/options.h"
#include "tests/double/runtime/runtime.h"

#include <algorithm>
#include <cstring>
#include <deque>
#include <utility>

namespace il2cpp_double {
namespace {

void unresolvedCall()
{
    ruleBroken("a method without code was jumped to");
}

void invokeMissingMethod(Code, const Method* method)
{
    raiseMissingCode(method->owner, method->name);
}

bool isOld()
{
    return options().release == Release::Unity2019_4;
}

std::uintptr_t wordOf(const void* pointer)
{
    return reinterpret_cast<std::uintptr_t>(pointer);
}

void complete(Type& type)
{
    const Class& owner = *type.klass;
    type.kind = owner.type.kind;
    type.data = owner.rank == 1 ? static_cast<const void*>(&owner.element->type) : &owner;
    if (type.isByRef)
        type.bits = isOld() ? 0x40 : 0x20;
    else if (owner.isValueType && !isOld())
        type.bits = 0x80;
}

void complete(Class& type);

void addReferences(std::vector<std::uint32_t>& offsets, Class& type, std::uint32_t offset)
{
    if (!type.isValueType) {
        offsets.push_back(offset);
        return;
    }
    complete(type);
    for (const std::uint32_t inner : type.references)
        offsets.push_back(offset + inner - sizeof(Object));
}

void completeArray(Class& type)
{
    Class& element = *type.element;
    complete(element);
    type.image = element.image;
    type.nameSpace = element.nameSpace;
    type.name = element.name + "[" + std::string(type.rank - 1, ',') + "]";
    type.parent = corlibClass("System", "Array");
    type.instanceSize = sizeof(AnyArray);
    type.flags = element.flags % 8 | kSealed;
    type.token = 0x02000000;
    type.isInited = true;
}

void complete(Class& type)
{
    if (std::exchange(type.isComplete, true))
        return;
    if (type.rank != 0)
        completeArray(type);
    if (type.name.empty())
        ruleBroken("a class is used but never defined");
    if (type.parent) {
        complete(*type.parent);
        type.references = type.parent->references;
    }
    complete(type.type);
    for (Field* field : type.fields) {
        complete(field->ownType);
        const std::uint16_t flags = field->ownType.attributes;
        if (!type.isOpenGeneric() && (flags & kLiteral) == 0)
            addReferences((flags & kStatic) != 0 ? type.staticReferences : type.references, *field->ownType.klass,
                          field->offset);
    }
    for (const Method* method : type.methods) {
        if (method->name == std::string_view(".cctor") && method->code)
            type.staticConstructor = method;
    }

    const std::pair<std::size_t, const void*> kWords[] = {
        {0, type.image},      {2, type.name.c_str()}, {3, type.nameSpace}, {8, type.element}, {9, type.element},
        {10, type.declaring}, {11, type.parent},      {15, &type},         {23, type.statics}};
    for (const auto& [index, pointer] : kWords)
        type.words[index] = wordOf(pointer);
    publishConstruction(type);
}

void number(Image& image)
{
    std::uint32_t types = 0x02000000;
    std::uint32_t fields = 0x04000000;
    std::uint32_t methods = 0x06000000;
    std::uint32_t properties = 0x17000000;
    for (Class* type : image.classes) {
        type->token = ++types;
        for (Field* field : type->fields)
            field->token = ++fields;
        for (Method* method : type->methods)
            method->token = ++methods;
        for (Property* property : type->properties)
            property->token = ++properties;
    }
}

/// An instance of a generic class has the tokens of its definition.
void numberInstance(Class& type)
{
    type.token = type.genericDefinition->token;
    for (Method* method : type.methods) {
        method->isInflated = true;
        if (const Method* original =
                findMethod(type.genericDefinition, method->name, static_cast<int>(method->parameters.size())))
            method->token = original->token;
    }
}

std::string pathOf(const Class* type, bool isIl)
{
    std::string name = isIl ? type->name.substr(0, type->name.find('`')) : type->name;
    if (type->declaring)
        return pathOf(type->declaring, isIl) + (isIl ? "." : "+") + name;
    return *type->nameSpace != 0 ? type->nameSpace + ("." + name) : name;
}

std::string spell(const Class* type, bool isIl)
{
    if (type->rank != 0)
        return spell(type->element, isIl) + "[" + std::string(type->rank - 1, ',') + "]";
    std::string name = pathOf(type, isIl);
    if (type->arguments.empty() || (!isIl && type->isOpenGeneric()))
        return name;
    char separator = isIl ? '<' : '[';
    for (const Class* argument : type->arguments) {
        name += std::exchange(separator, ',');
        name += isIl ? nameOf(argument) : '[' + qualifiedNameOf(argument) + ']';
    }
    return name + (isIl ? '>' : ']');
}

} // namespace

const MethodLayout& methodLayout()
{
    // 2019.4 has no virtual code pointer, so that goes into a word past its end.
    static constexpr MethodLayout kOld{0, 11, 1, 2, 3, 4, 5, 8};
    static constexpr MethodLayout kCurrent{0, 1, 2, 3, 4, 5, 6, 9};
    static constexpr MethodLayout kChanged{6, 5, 7, 0, 2, 1, 3, 4};
    if (options().changesMethodLayout)
        return kChanged;
    return isOld() ? kOld : kCurrent;
}

Metadata& metadata()
{
    static auto* const theMetadata = new Metadata;
    return *theMetadata;
}

Image* addImage(const char* name)
{
    static auto& fileNames = *new std::deque<std::string>;
    auto* image = new Image{fileNames.emplace_back(name + std::string(".dll")).c_str(), name, new Assembly};
    image->assembly->image = image;
    metadata().assemblies.push_back(image->assembly);
    Class* module = image->classes.emplace_back(addClass());
    module->image = image;
    module->name = "<Module>";
    module->flags = 0;
    return image;
}

Class* addClass()
{
    auto* type = new Class;
    type->type.klass = type;
    return metadata().classes.emplace_back(type);
}

void completeMetadata()
{
    for (const Assembly* assembly : metadata().assemblies)
        number(*assembly->image);
    for (Class* type : metadata().classes) {
        complete(*type);
        if (type->genericDefinition)
            numberInstance(*type);
        for (Method* method : type->methods)
            publish(*method);
    }
    for (const auto& [method, definition] : metadata().unlistedMethods) {
        method->token = definition->token;
        publish(*method);
    }
    metadata().isComplete = true;
}

void publish(Method& method)
{
    complete(method.result);
    // Up to 2020 each parameter has a record of its name, position and type, and after that only the type.
    static auto& parameterLists = *new std::deque<std::vector<std::uintptr_t>>;
    auto* parameters = &parameterLists.emplace_back();
    for (std::size_t index = 0; index < method.parameters.size(); ++index) {
        complete(method.parameters[index]);
        if (isOld())
            parameters->insert(parameters->end(), {wordOf(method.parameterNames[index]), index});
        parameters->push_back(wordOf(&method.parameters[index]));
    }

    const MethodLayout& layout = methodLayout();
    // From 2021 a method without code has an invoker that throws, and from 2022 it also points to a stub.
    const bool hasStub = !method.code && options().release >= Release::Unity2022_3;
    const Code code = hasStub ? &unresolvedCall : method.code;
    const Code invoker = method.code || isOld() ? method.invoker : reinterpret_cast<Code>(&invokeMissingMethod);
    const auto virtualCode = reinterpret_cast<std::uintptr_t>(method.adjustor ? method.adjustor : code);
    method.words[layout.code] = isOld() ? virtualCode : reinterpret_cast<std::uintptr_t>(code);
    method.words[layout.virtualCode] = isOld() ? 0 : virtualCode;
    method.words[layout.invoker] = reinterpret_cast<std::uintptr_t>(invoker);
    method.words[layout.name] = wordOf(method.name);
    method.words[layout.owner] = wordOf(method.owner);
    method.words[layout.result] = wordOf(&method.result);
    method.words[layout.parameters] = wordOf(parameters->data());
    method.words[layout.token] = method.token | std::uintptr_t{method.flags} << 32;
    // The slot, the number of parameters, and three bits.
    method.words[options().changesMethodLayout ? 10 : layout.token + 1] =
        0xFFFF | method.parameters.size() << 16 | std::uintptr_t{method.isGeneric} << 24 |
        std::uintptr_t{method.isInflated} << 25 | std::uintptr_t{method.isFullyShared} << 27;
}

void publishConstruction(Class& type)
{
    // They follow a GC handle. Up to 2020, a class with no static constructor never counts as finished.
    const std::size_t offset = options().changesClassLayout ? 32 : (options().isUnity6() ? 8 : 4);
    const std::uint32_t state[] = {type.isConstructing || type.isConstructed || type.constructionError,
                                   type.staticConstructor ? type.isConstructed : !isOld()};
    std::memcpy(reinterpret_cast<std::byte*>(&type.words[kUserDataWord + 1]) + offset, state, sizeof(state));
    if (type.constructionError && type.words[kUserDataWord + 1] % 0x100000000 == 0)
        type.words[kUserDataWord + 1] |= newHandle(type.constructionError, false);
}

Class* arrayClassOf(Class* element, int rank)
{
    const RuntimeLock lock;
    for (Class* array : element->arrays) {
        if (array->rank == rank)
            return array;
    }
    Class* array = element->arrays.emplace_back(addClass());
    array->element = element;
    array->rank = rank;
    array->type.kind = rank == 1 ? Kind::Vector : Kind::Array;
    if (metadata().isComplete)
        complete(*array);
    return array;
}

Class* findClass(const Image* image, std::string_view nameSpace, std::string_view name)
{
    for (Class* type : image->classes) {
        const Class* outer = type->declaring;
        if (outer ? outer->nameSpace == nameSpace && outer->name + "/" + type->name == name
                  : type->nameSpace == nameSpace && type->name == name)
            return type;
    }
    return nullptr;
}

const Method* findMethod(const Class* type, std::string_view name, int parameterCount)
{
    for (; type; type = type->parent) {
        for (const Method* method : type->methods) {
            if (method->name == name &&
                (parameterCount < 0 || method->parameters.size() == static_cast<std::size_t>(parameterCount)))
                return method;
        }
    }
    return nullptr;
}

bool isAssignable(const Class* from, const Class* to)
{
    if (to->rank != 0 && from->rank == to->rank && !from->element->isValueType)
        return isAssignable(from->element, to->element);
    if (to->type.kind == Kind::Object || (to->isNullable() && from == to->arguments[0]))
        return true;
    for (; from; from = from->parent) {
        if (from == to || std::find(from->interfaces.begin(), from->interfaces.end(), to) != from->interfaces.end())
            return true;
    }
    return false;
}

std::string nameOf(const Class* type)
{
    return spell(type, true);
}

std::string qualifiedNameOf(const Class* type)
{
    if (type->type.kind == Kind::ClassParameter || type->type.kind == Kind::MethodParameter)
        return type->name;
    const bool isCorlib = type->image == metadata().assemblies[0]->image;
    return spell(type, false) + ", " + type->image->name +
           (isCorlib ? ", Version=4.0.0.0, Culture=neutral, PublicKeyToken=b77a5c561934e089"
                     : ", Version=0.0.0.0, Culture=neutral, PublicKeyToken=null");
}

} // namespace il2cpp_double
