using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Reflection.Emit;

/// <summary>Writes an assembly of as many types as asked, each with twelve members, and a tenth of them base classes.
/// </summary>
static class ManyTypes
{
    static readonly string[] Words =
        ("Player Enemy Weapon Health Damage Spawn Quest Dialog Camera Audio Input Network Inventory Shop Level Path " +
         "Target Effect Shield Score Timer Speed Range State Config Manager View Pool Event Cache")
            .Split(' ');
    static readonly Random Dice = new Random(7);

    static string Name(int words) => words == 0 ? "" : Words[Dice.Next(Words.Length)] + Name(words - 1);

    static void Main(string[] arguments)
    {
        string file = arguments[0];
        AssemblyBuilder assembly =
            AppDomain.CurrentDomain.DefineDynamicAssembly(new AssemblyName(Path.GetFileNameWithoutExtension(file)),
                                                          AssemblyBuilderAccess.Save, Path.GetDirectoryName(file));
        ModuleBuilder module = assembly.DefineDynamicModule(Path.GetFileName(file));

        var bases = new List<Type> { typeof(object) };
        for (int index = 0; index < int.Parse(arguments[1]); index++)
        {
            bool isBase = index % 10 == 0;
            TypeBuilder type = module.DefineType("Game." + Name(1) + "." + Name(3) + index, TypeAttributes.Public,
                                                 isBase ? typeof(object) : bases[Dice.Next(bases.Count)]);
            for (int member = 0; member < 5; member++)
                type.DefineField("m_" + Name(2) + member, typeof(int), FieldAttributes.Private);
            for (int member = 0; member < 6; member++)
                type.DefineMethod("On" + Name(2) + member, MethodAttributes.Public).GetILGenerator().Emit(OpCodes.Ret);
            Type made = type.CreateType();
            if (isBase)
                bases.Add(made);
        }
        assembly.Save(Path.GetFileName(file));
    }
}
