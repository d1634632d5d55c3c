import java.nio.file.Files;
import java.nio.file.Path;
import weka.classifiers.Evaluation;
import weka.classifiers.trees.J48;

/** Runs J48's command line once for each line of a file of tab-separated arguments, to start Java only once. */
public class ManyTrees {
  public static void main(String[] args) throws Exception {
    for (String line : Files.readAllLines(Path.of(args[0]))) {
      System.out.print(Evaluation.evaluateModel(new J48(), line.split("\t")) + "\0");
    }
  }
}
