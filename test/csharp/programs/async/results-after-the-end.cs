using System;
using System.Threading.Tasks;

async Task<int> Load(int size) {
  await Task.Delay(10);
  return size;
}

Task<int> first = Load(1), second = Load(2), third = Load(3);
await Task.WhenAll(first, second);
await third;
Console.WriteLine($"{first.Result + second.Result} {third.IsCompleted} {third.Result}");
