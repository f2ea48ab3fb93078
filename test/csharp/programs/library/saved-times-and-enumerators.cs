using System;
using System.Collections.Generic;

var saved = new DateTime(2020, 1, 2, 3, 4, 5, DateTimeKind.Utc).ToBinary();
var now = DateTime.Now;
Console.WriteLine($"{saved} {DateTime.FromBinary(saved):o} {DateTime.FromBinary(now.ToBinary()) == now}");
Console.WriteLine($"{TimeSpan.Parse("-1.02:03:04.5")} {TimeSpan.Parse("1:30")}");

List<int>.Enumerator numbers = new List<int> { 4 }.GetEnumerator();
while (numbers.MoveNext()) Console.WriteLine(KeyValuePair.Create("number", numbers.Current));
