// How a declaration maps to JavaScript. README.md has the defaults and an example of each attribute.
using System;

/// <summary>A type's export, or a member's property, has another name. On a constructor: a static method.</summary>
public sealed class JsNameAttribute : Attribute { public extern JsNameAttribute(string name); }

/// <summary>The member is an exported function, or a static of an export. The receiver goes first.</summary>
public sealed class JsFunctionAttribute : Attribute
{
    public extern JsFunctionAttribute(string path);
    /// <summary>The module, if it is not the folder's. "global" is JavaScript's own.</summary>
    public string From;
}

/// <summary>The member is a method of its first operand.</summary>
public sealed class JsMethodAttribute : Attribute { public extern JsMethodAttribute(string name); }

/// <summary>The member is a property of its first operand.</summary>
public sealed class JsPropertyAttribute : Attribute { public extern JsPropertyAttribute(string name); }

/// <summary>The member is one of JavaScript's unary or binary operators, or "new" for its result's constructor.</summary>
public sealed class JsOperatorAttribute : Attribute { public extern JsOperatorAttribute(string symbol); }

/// <summary>The member gives its first operand unchanged.</summary>
public sealed class JsIdentityAttribute : Attribute { }

/// <summary>A class's extension methods are methods of what this function makes of their receiver.</summary>
public sealed class JsChainAttribute : Attribute { public extern JsChainAttribute(string function); }

/// <summary>What is passed, in order, when that is not the parameter list.</summary>
public sealed class JsArgumentsAttribute : Attribute { public extern JsArgumentsAttribute(params string[] arguments); }

/// <summary>The type has no export of its own, and TypeScript spells it so.</summary>
public sealed class JsTypeAttribute : Attribute { public extern JsTypeAttribute(string spelling); }

/// <summary>The type is exported by another module than its folder's.</summary>
public sealed class JsModuleAttribute : Attribute { public extern JsModuleAttribute(string module); }

/// <summary>The enum's values are its members' names.</summary>
public sealed class JsStringEnumAttribute : Attribute { }

/// <summary>On a struct: its module exports a type Readonly + its name. On a method: the result has that type.</summary>
public sealed class JsReadonlyAttribute : Attribute { }

/// <summary>A struct's method changes its receiver, although it returns a value.</summary>
public sealed class JsMutatesAttribute : Attribute { }

/// <summary>The parameter is only printed, so the caller turns it into text by its static type.</summary>
public sealed class JsTextAttribute : Attribute { }

/// <summary>A method that is given for this delegate parameter is passed unbound, followed by its object.</summary>
public sealed class JsListenerAttribute : Attribute { }

/// <summary>The type or member exists but does less than in Unity. Each use is a note in the report.</summary>
public sealed class JsStateOnlyAttribute : Attribute { public extern JsStateOnlyAttribute(string whatItDoesNotDo); }

/// <summary>The type or member does not exist at run time. It is declared so that the report can give a remedy.</summary>
public sealed class JsUnsupportedAttribute : Attribute { public extern JsUnsupportedAttribute(string remedy); }
